"""Perfect mazes on any grid and in any shape, with measured difficulty."""
