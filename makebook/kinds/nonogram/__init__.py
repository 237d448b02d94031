"""Nonograms: how their spec keys reach the generator and the drawing."""
