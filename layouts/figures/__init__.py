"""How each kind of puzzle is drawn and taught."""
