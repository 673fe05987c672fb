"""Results as one offline page."""
