"""A player's settings, name and data."""
