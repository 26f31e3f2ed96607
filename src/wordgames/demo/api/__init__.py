"""The methods that a bot calls."""
