"""A player's settings and data, and writing to the operator."""
