"""How sudoku are drawn and taught."""
