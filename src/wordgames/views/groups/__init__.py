"""What the bot shows in a group."""
