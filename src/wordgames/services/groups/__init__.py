"""Playing in groups."""
