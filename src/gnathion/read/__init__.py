"""Scans and label maps from files, with their true geometry."""

from gnathion.read.export import is_volume_file
from gnathion.read.labels import read_labels
from gnathion.read.scan import read_scan

__all__ = ["is_volume_file", "read_labels", "read_scan"]
