"""The pages of a book, and its cover."""
