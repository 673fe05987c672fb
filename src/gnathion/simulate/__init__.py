"""Simulated scans with exact labels: `anatomy` draws a subject, and `imaging` scans it."""
