"""Turns, rounds, moves, and what the newest screen takes."""
