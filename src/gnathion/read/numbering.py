"""Slices that have only a number to order them by."""

from collections.abc import Sequence
from itertools import pairwise

from gnathion.read.faults import EXPORT_AGAIN, Fault


def check_numbering(numbers: Sequence[int]) -> None:
    """Refuse a gap in ascending, distinct slice numbers. They may count in steps of any one size."""
    step = min((after - before for before, after in pairwise(numbers)), default=1)
    for before, after in pairwise(numbers):
        if after - before != step:
            missing = max((after - before) // step - 1, 1)
            raise Fault(f"{missing_slices(missing)} between numbers {before} and {after}. {EXPORT_AGAIN}")


def missing_slices(count: int) -> str:
    return "1 slice is missing" if count == 1 else f"{count} slices are missing"
