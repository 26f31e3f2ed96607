"""The chat page: its files, and the server's side of it."""
