"""How a kakuro is drawn and taught."""
