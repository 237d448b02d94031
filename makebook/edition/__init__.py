"""edition.json: the whole record of one printed book, with models of its own."""
