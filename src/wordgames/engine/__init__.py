"""The rules. Standard dictionaries only: no I/O, no clock, no wording."""
