"""What a theme draws. A theme's `design` names a module here, which holds a `DESIGN`."""
