"""Groups. Their members need not be players, so nothing here refers to that table."""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    Table,
    Text,
    false,
    true,
)

from wordgames.storage.tables.columns import Moment, metadata, partial_index, random_id


def _group(**options: Any) -> Column[Any]:
    return Column("group_id", ForeignKey("groups.id", ondelete="CASCADE"), nullable=False, **options)


groups = Table(
    "groups",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("chat_id", BigInteger, nullable=False, unique=True),
    Column("language", Text, nullable=False),
    Column("plain_words", Boolean, nullable=False),
    Column("greeted_at", Moment),
    Column("post_hour", Integer),
    Column("post_topic", BigInteger),
    Column("post_at", Moment, index=True),
    Column("posted_on", Date),
    Column("confirmation", JSON(none_as_null=True)),
    Column("words", Text),
    Column("results", Boolean, nullable=False, server_default=true()),
    Column("finale", Boolean, nullable=False, server_default=true()),
    Column("post_is_live", Boolean, nullable=False, server_default=false()),
    Column("bulletin", JSON, nullable=False, server_default="[]"),
    Column("bulletin_at", Moment),
)

group_members = Table(
    "group_members",
    metadata,
    _group(primary_key=True),
    Column("player_id", BigInteger, primary_key=True, index=True),
    Column("name", Text, nullable=False),
    Column("tap", JSON(none_as_null=True)),
)

group_rounds = Table(
    "group_rounds",
    metadata,
    random_id(),
    _group(),
    # 0 outside a forum's topics.
    Column("topic", BigInteger, nullable=False),
    Column("kind", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("state", JSON, nullable=False),
    # Who sits where, for as long as the round is open.
    Column("seats", JSON, nullable=False),
    Column("authors", JSON, nullable=False, server_default="[]"),
    Column("started_at", Moment, nullable=False),
    Column("moved_at", Moment, nullable=False),
    Column("ended_at", Moment),
    partial_index("uq_group_rounds_open", "group_id", "topic", where="ended_at IS NULL", unique=True),
    Index(None, "group_id", "started_at"),
)

group_awards = Table(
    "group_awards",
    metadata,
    Column("round_id", ForeignKey("group_rounds.id", ondelete="CASCADE"), primary_key=True),
    Column("prize", Integer, primary_key=True),
    Column("group_id", BigInteger, nullable=False),
    Column("player_id", BigInteger, nullable=False),
    Column("month", Date, nullable=False),
    Column("points", Integer, nullable=False),
    Column("awarded_at", Moment, nullable=False),
    ForeignKeyConstraint(
        ["group_id", "player_id"], ["group_members.group_id", "group_members.player_id"], ondelete="CASCADE"
    ),
    Index(None, "group_id", "month"),
)
