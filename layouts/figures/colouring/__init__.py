"""A picture to colour in, its key and its lesson."""
