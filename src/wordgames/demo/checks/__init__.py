"""What Telegram accepts from a bot, and what it refuses."""
