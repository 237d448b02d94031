"""What the pages of calcudoku and futoshiki share: squares, hints and lessons."""
