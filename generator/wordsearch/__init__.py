"""Word searches."""
