"""Wordle on the screen."""
