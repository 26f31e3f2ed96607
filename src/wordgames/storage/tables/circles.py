"""Circles of friends: leagues, and groups' cards."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    Date,
    ForeignKey,
    Table,
    Text,
    UniqueConstraint,
)

from wordgames.storage.tables.columns import Moment, metadata, player, random_id, serial


def _circle(**options: Any) -> Column[Any]:
    return Column("circle_id", ForeignKey("circles.id", ondelete="CASCADE"), nullable=False, **options)


circles = Table(
    "circles",
    metadata,
    random_id(),
    Column("name", Text, nullable=False),
    Column("token", Text, unique=True),
    Column("group_id", ForeignKey("groups.id", ondelete="CASCADE"), unique=True),
    Column("open_week", Date, nullable=False, index=True),
    CheckConstraint("(token IS NULL) <> (group_id IS NULL)", name="ck_circles_one_way_in"),
)

# No foreign key to players: one can join a group's card before playing.
circle_members = Table(
    "circle_members",
    metadata,
    serial(),
    _circle(),
    Column("player_id", BigInteger, nullable=False, index=True),
    Column("joined_at", Moment, nullable=False),
    Column("hears_finale", Boolean, nullable=False),
    UniqueConstraint("circle_id", "player_id"),
    sqlite_autoincrement=True,
)

crowns = Table(
    "crowns",
    metadata,
    _circle(primary_key=True),
    player(primary_key=True, index=True),
    Column("week", Date, primary_key=True),
)

# Finales that wait to be sent: to a member of a league, or with no player to the group.
finales = Table(
    "finales",
    metadata,
    serial(),
    _circle(index=True),
    Column("week", Date, nullable=False),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), index=True),
    sqlite_autoincrement=True,
)

# Groups' cards that are out of date, with the round that has ended, if that is why.
card_changes = Table(
    "card_changes",
    metadata,
    serial(),
    _circle(index=True),
    Column("round_id", ForeignKey("rounds.id", ondelete="CASCADE"), index=True),
    sqlite_autoincrement=True,
)
