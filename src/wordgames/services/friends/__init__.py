"""Leagues, challenges and a group's card."""
