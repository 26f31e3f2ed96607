"""What the operator works with."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Date, Index, Integer, Table, Text

from wordgames.storage.tables.columns import Moment, metadata, player, random_id
from wordgames.storage.tables.traffic import unreachable

Index("ix_unreachable_since", unreachable.c.since)

# Visits and games, counted as they happen. They name nobody.
counters = Table(
    "counters",
    metadata,
    Column("period", Text, primary_key=True),
    Column("start", Date, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("shard", Integer, primary_key=True),
    Column("amount", BigInteger, nullable=False),
)

first_visits = Table(
    "first_visits",
    metadata,
    player(primary_key=True, autoincrement=False),
    Column("day", Date, nullable=False),
)

# How many of the players who first came on a date were back so many days later.
returns = Table(
    "returns",
    metadata,
    Column("days", Integer, primary_key=True),
    Column("joined_on", Date, primary_key=True),
    Column("shard", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
)

# One row: the newest.
census = Table(
    "census",
    metadata,
    Column("taken_at", Moment, primary_key=True),
    Column("figures", JSON, nullable=False),
)

# A name from each of its words on, in lower case. Keys that begin alike sort together only in collation C.
name_keys = Table(
    "name_keys",
    metadata,
    player(primary_key=True),
    Column("key", Text().with_variant(Text(collation="C"), "postgresql"), primary_key=True),
    Index(None, "key", "player_id"),
)

# Who is off the public leaderboards. No foreign key: a ban outlives a player who erases their data.
bans = Table(
    "bans",
    metadata,
    Column("player_id", BigInteger, primary_key=True, autoincrement=False),
    Column("since", Moment, nullable=False, index=True),
)

suggestions = Table(
    "suggestions",
    metadata,
    player(primary_key=True),
    Column("language", Text, primary_key=True),
    Column("word", Text, primary_key=True),
    Index(None, "language", "word"),
)

# The suggestions added up. An accepted word stays until all who suggested it have been told.
wanted_words = Table(
    "wanted_words",
    metadata,
    Column("language", Text, primary_key=True),
    Column("word", Text, primary_key=True),
    Column("players", Integer, nullable=False),
    Column("verdict", Text, nullable=False),
)
Index(
    "ix_wanted_words_list",
    wanted_words.c.verdict,
    wanted_words.c.players.desc(),
    wanted_words.c.language,
    wanted_words.c.word,
)

word_rules = Table(
    "word_rules",
    metadata,
    Column("language", Text, primary_key=True),
    Column("word", Text, primary_key=True),
    Column("allowed", Boolean, nullable=False),
    Column("blocked", Boolean, nullable=False),
)

feedback = Table(
    "feedback",
    metadata,
    random_id(),
    player(index=True),
    Column("about", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("closed", Boolean, nullable=False),
    Index(None, "closed", "created_at", "id"),
)

announcements = Table(
    "announcements",
    metadata,
    random_id(),
    player("author_id", index=True),
    Column("text", Text, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("stage", Text, nullable=False, index=True),
    Column("language", Text),
    Column("audience", Integer, nullable=False),
    Column("sent", Integer, nullable=False),
    Column("reached", BigInteger, nullable=False),
)

# Players who have turned announcements off.
opt_outs = Table("opt_outs", metadata, player(primary_key=True, autoincrement=False))
