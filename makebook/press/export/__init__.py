"""A stored book as pictures, slides and a shop's listing."""
