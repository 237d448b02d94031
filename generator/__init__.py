"""Seeded puzzles as plain data, with their solvers, graders and verifiers. Internal to makebook."""
