"""The book spec: reading it, forgiving it, and saying what is wrong with it."""
