"""Solving Latin squares as a person does, for calcudoku and futoshiki."""
