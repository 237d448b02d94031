"""Spot the difference: two scenes that differ in exactly the stated places."""
