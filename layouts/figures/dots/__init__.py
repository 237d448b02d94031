"""Drawing dot-to-dot puzzles."""
