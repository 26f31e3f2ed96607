"""Challenges."""

from sqlalchemy import Column, Index, Table, Text

from wordgames.storage.tables.columns import Moment, metadata, player

challenges = Table(
    "challenges",
    metadata,
    Column("token", Text, primary_key=True),
    player("author_id"),
    Column("word", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("created_at", Moment, nullable=False),
    Index(None, "author_id", "created_at"),
)
