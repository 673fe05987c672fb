"""Cross-validation: training and testing again and again, on other patients each time."""

from gnathion.crossval.run import cross_validate
from gnathion.crossval.summary import CrossValidation, Spread

__all__ = ["CrossValidation", "Spread", "cross_validate"]
