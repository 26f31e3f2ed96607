"""Points, leaderboards and statistics."""
