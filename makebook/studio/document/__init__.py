"""The spec as a document that the studio edits in place."""
