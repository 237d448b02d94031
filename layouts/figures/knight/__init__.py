"""How knight's tours are drawn and taught."""
