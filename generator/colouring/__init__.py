"""Pictures to colour in: freely, by numbers or by sums."""
