"""`makebook preview`: the real PDF in a browser, refreshed whenever the spec is saved."""
