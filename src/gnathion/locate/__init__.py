"""The coarse look at the whole scan."""
