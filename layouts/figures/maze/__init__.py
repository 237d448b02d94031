"""How mazes are drawn and taught."""
