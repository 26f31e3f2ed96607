"""Judging a finished game."""
