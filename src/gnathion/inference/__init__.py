"""Running the networks of a model folder."""
