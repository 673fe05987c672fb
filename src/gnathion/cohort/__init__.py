"""Many scans in one run, on this machine or on a cluster."""

from gnathion.cohort.batch import run_batch
from gnathion.cohort.find import find_scans
from gnathion.cohort.values import Cohort, Entry, Outcome, Settings

__all__ = ["Cohort", "Entry", "Outcome", "Settings", "find_scans", "run_batch"]
