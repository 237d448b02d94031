"""The forms, read from the models: a new kind or key needs nothing here."""
