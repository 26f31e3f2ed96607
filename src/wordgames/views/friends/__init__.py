"""Leagues, duels and challenges and a group's card."""
