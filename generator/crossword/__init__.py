"""Free-form crosswords."""
