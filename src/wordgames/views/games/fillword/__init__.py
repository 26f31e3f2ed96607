"""Fillword on the screen."""
