"""The files that a user drops into the studio."""
