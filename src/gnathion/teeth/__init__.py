"""Finding, numbering, outlining and measuring the teeth."""
