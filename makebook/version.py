__version__ = "1.0.0"
VERSIONS = (1, 2)  # the ways of making puzzles that a spec can ask for
