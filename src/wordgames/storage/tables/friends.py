"""Challenges and leagues."""

from sqlalchemy import Column, ForeignKey, Index, Table, Text, UniqueConstraint

from wordgames.storage.tables.columns import Moment, metadata, player, random_id, serial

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

leagues = Table(
    "leagues",
    metadata,
    random_id(),
    Column("name", Text, nullable=False),
    Column("token", Text, nullable=False, unique=True),
)

# The member who joined first owns the league.
members = Table(
    "members",
    metadata,
    serial(),
    Column("league_id", ForeignKey("leagues.id", ondelete="CASCADE"), nullable=False),
    player(index=True),
    UniqueConstraint("league_id", "player_id"),
    sqlite_autoincrement=True,
)
