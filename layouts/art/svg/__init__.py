"""A user's SVG as our own shapes, where they are proved to give the same picture."""
