"""Rounds and moves, in private and in a group."""
