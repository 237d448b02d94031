"""How counting puzzles are drawn and taught."""
