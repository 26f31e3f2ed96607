"""From the outbox to Telegram: each message at least once, and in order for its chat."""
