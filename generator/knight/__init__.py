"""Knight's tours, and puzzles made from them."""
