"""Spot the difference: how its spec keys reach the generator and the drawing."""
