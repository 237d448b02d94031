"""Writing the open book's files, as the command line would, and offering them in the page."""
