"""The Mini App's API. Every request is safe to repeat, and none tells of an answer before its round ends."""
