"""The two writers. Both take the same drawings, so they cannot disagree."""
