"""Training the networks and storing them in a model folder."""
