"""Advice for a game whose list of answers is unknown, and the process that works it out."""
