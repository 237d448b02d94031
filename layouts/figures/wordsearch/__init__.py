"""Word searches on paper."""
