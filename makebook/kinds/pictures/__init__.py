"""What the kinds that are made from pictures share. It is no kind itself."""
