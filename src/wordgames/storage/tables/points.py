"""Awards and the leaderboard."""

from sqlalchemy import Column, Date, ForeignKey, Index, Integer, Table

from wordgames.storage.tables.columns import Moment, metadata, player

awards = Table(
    "awards",
    metadata,
    Column("round_id", ForeignKey("rounds.id", ondelete="CASCADE"), primary_key=True),
    player(index=True),
    Column("month", Date, nullable=False),
    Column("points", Integer, nullable=False),
    Column("awarded_at", Moment, nullable=False),
)

scores = Table(
    "scores",
    metadata,
    player(primary_key=True),
    Column("month", Date, primary_key=True),
    Column("points", Integer, nullable=False),
    Column("reached_at", Moment, nullable=False),
)
Index("ix_scores_table", scores.c.month, scores.c.points.desc(), scores.c.reached_at, scores.c.player_id)

# How many players have each score: a rank is a sum over this, however many players there are.
score_counts = Table(
    "score_counts",
    metadata,
    Column("month", Date, primary_key=True),
    Column("points", Integer, primary_key=True),
    Column("shard", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
)
