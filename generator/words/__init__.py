"""Words for any puzzle made of them: their letters, and what else may stand beside them."""
