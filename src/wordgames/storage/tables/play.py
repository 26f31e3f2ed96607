"""Rounds and the Daily."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    ForeignKey,
    Integer,
    Table,
    Text,
    UniqueConstraint,
)

from wordgames.storage.tables.columns import Moment, metadata, partial_index, player, random_id

# Of a round that counts for its date.
COUNTED = "day IS NOT NULL AND slot <> 'archive'"

rounds = Table(
    "rounds",
    metadata,
    random_id(),
    player(),
    Column("slot", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("state", JSON, nullable=False),
    Column("day", Date),
    Column("duel", ForeignKey("duels.token", ondelete="SET NULL")),
    Column("started_at", Moment, nullable=False),
    Column("moved_at", Moment),
    Column("ended_at", Moment),
    # Copied out of the state, for statistics and for drawing without repeats.
    Column("size", Integer, nullable=False),
    Column("answer", Text),
    Column("won", Boolean),
    Column("effort", Integer),
    Column("told", Text),
    Column("closes_at", Moment),
    Column("seconds", Integer),
    Column("stars", Integer),
    # Also the index of all a player's rounds. One that timed out may be played on in the archive.
    UniqueConstraint("player_id", "day", "slot", "kind", "language"),
    partial_index("uq_rounds_counted", "player_id", "day", "kind", where=COUNTED, unique=True),
    partial_index("uq_rounds_open", "player_id", "slot", where="ended_at IS NULL", unique=True),
    partial_index("uq_rounds_duel", "duel", "player_id", where="duel IS NOT NULL", unique=True),
    partial_index("ix_rounds_open_duels", "closes_at", where="ended_at IS NULL AND duel IS NOT NULL"),
    partial_index("ix_rounds_open_dailies", "day", where="ended_at IS NULL AND day IS NOT NULL"),
)

daily_puzzles = Table(
    "daily_puzzles",
    metadata,
    Column("language", Text, primary_key=True),
    Column("day", Date, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("state", JSON, nullable=False),
    # The order of drawing, which the archive takes out of the order of dates.
    Column("number", Integer, nullable=False),
    UniqueConstraint("language", "kind", "number"),
)

# No foreign key: a row outlives a player who erases their data, until its date has closed everywhere.
daily_attempts = Table(
    "daily_attempts",
    metadata,
    Column("day", Date, primary_key=True),
    Column("player_id", BigInteger, primary_key=True, index=True),
    Column("kind", Text, primary_key=True),
)

# Dates that a change of zone took from a player. They do not break a streak.
skipped_days = Table(
    "skipped_days", metadata, player(primary_key=True), Column("day", Date, primary_key=True)
)

daily_results = Table(
    "daily_results",
    metadata,
    Column("day", Date, primary_key=True),
    Column("language", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("won", Boolean, primary_key=True),
    Column("effort", Integer, primary_key=True),
    Column("shard", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
)
