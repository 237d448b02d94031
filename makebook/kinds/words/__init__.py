"""Where the kinds that are made of words get them. Start with `hands.py`."""
