"""Players."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Date, Table, Text, Time

from wordgames.storage.tables.columns import Moment, metadata, partial_index

players = Table(
    "players",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("seen_on", Date, nullable=False),
    Column("strict", Boolean, nullable=False),
    Column("high_contrast", Boolean, nullable=False),
    Column("anonymous", Boolean, nullable=False),
    Column("unlisted", Boolean, nullable=False),
    Column("focus", Text),
    Column("prompt", Text),
    Column("solving", JSON(none_as_null=True)),
    Column("remind_at", Moment),
    Column("reminded_on", Date),
    Column("tap", JSON(none_as_null=True)),
    Column("confirmation", JSON(none_as_null=True)),
    Column("offer", Text),
    Column("zone", Text),
    Column("remind_time", Time),
    Column("reminder_offered_on", Date),
    Column("long_text_at", Moment),
    Column("words", Text),
    Column("day_zone", Text),
    Column("day_reached", Date),
    Column("oldest_open", Date),
    Column("day_offered_on", Date),
    partial_index("ix_players_remind_at", "remind_at", where="remind_at IS NOT NULL"),
)
