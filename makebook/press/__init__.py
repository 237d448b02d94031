"""From an edition to pages, from pages to files, and checking those."""
