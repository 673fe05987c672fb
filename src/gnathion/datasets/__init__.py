"""Labelled data sets, in other people's layouts and label values, as Gnathion's own label maps."""

from gnathion.datasets.cases import LabelledCase, LabelledScan, open_dataset
from gnathion.datasets.checks import DatasetError, check_dataset
from gnathion.datasets.labels import LabelFiles, Labels
from gnathion.datasets.layouts import find_labels
from gnathion.datasets.splits import Split, k_fold_splits, monte_carlo_splits, split_by_patient

__all__ = [
    "DatasetError",
    "LabelFiles",
    "LabelledCase",
    "LabelledScan",
    "Labels",
    "Split",
    "check_dataset",
    "find_labels",
    "k_fold_splits",
    "monte_carlo_splits",
    "open_dataset",
    "split_by_patient",
]
