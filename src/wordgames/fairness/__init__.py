"""Sharing one process among many: what work costs, how much each may ask for, and who goes next."""
