"""A composed scene on paper: its backdrop, its scenery and its things."""
