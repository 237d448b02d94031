"""The command that writes a catalogue of our fixed text."""
