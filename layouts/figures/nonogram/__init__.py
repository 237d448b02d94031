"""Nonograms on paper."""
