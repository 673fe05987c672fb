"""Change between two visits."""

from gnathion.compare.visits import compare

__all__ = ["compare"]
