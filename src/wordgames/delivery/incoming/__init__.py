"""From Telegram to a turn: each update once, and in order for its chat."""
