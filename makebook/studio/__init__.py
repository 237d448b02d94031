"""`makebook studio` and `makebook preview`: the book in a browser, served to this machine."""
