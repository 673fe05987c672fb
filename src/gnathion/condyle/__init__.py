"""From a joint's tissue probabilities to a measured condyle."""
