"""Awards and the leaderboard."""

from sqlalchemy import Boolean, Column, Date, ForeignKey, Index, Integer, Table, text

from wordgames.storage.tables.columns import Moment, metadata, player

awards = Table(
    "awards",
    metadata,
    Column("round_id", ForeignKey("rounds.id", ondelete="CASCADE"), primary_key=True),
    player(),
    Column("month", Date, nullable=False),
    Column("points", Integer, nullable=False),
    Column("awarded_at", Moment, nullable=False),
    Index("ix_awards_player_id_month", "player_id", "month"),
)

scores = Table(
    "scores",
    metadata,
    player(primary_key=True),
    Column("month", Date, primary_key=True),
    Column("points", Integer, nullable=False),
    Column("reached_at", Moment, nullable=False),
    # The part of the points that came from Dailies.
    Column("daily_points", Integer, nullable=False, server_default="0"),
    Column("daily_reached_at", Moment),
)
Index("ix_scores_table", scores.c.month, scores.c.points.desc(), scores.c.reached_at, scores.c.player_id)
Index(
    "ix_scores_daily_table",
    scores.c.month,
    scores.c.daily_points.desc(),
    scores.c.daily_reached_at,
    scores.c.player_id,
    postgresql_where=text("daily_reached_at IS NOT NULL"),
    sqlite_where=text("daily_reached_at IS NOT NULL"),
)

# How many players have each score: a rank is a sum over this, however many players there are.
score_counts = Table(
    "score_counts",
    metadata,
    Column("month", Date, primary_key=True),
    Column("daily", Boolean, primary_key=True),
    Column("points", Integer, primary_key=True),
    Column("shard", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
)
