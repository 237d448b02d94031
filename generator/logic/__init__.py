"""What the logic puzzles beside sudoku have in common."""
