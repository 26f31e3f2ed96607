"""Wordle and Fillword for Telegram."""
