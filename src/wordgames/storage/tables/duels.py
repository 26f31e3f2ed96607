"""Duels, and so challenges. Their boards are rounds."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, ForeignKey, Index, Integer, Table, Text

from wordgames.storage.tables.columns import Moment, metadata, partial_index, player

duels = Table(
    "duels",
    metadata,
    Column("token", Text, primary_key=True),
    Column("language", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("state", JSON, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("closes_at", Moment),
    Column("setter_id", ForeignKey("players.id", ondelete="CASCADE")),
    # No foreign key: a group's member need not be a player of the private chat.
    Column("starter_id", BigInteger),
    Column("rematch", Text),
    Column("group_id", ForeignKey("groups.id", ondelete="SET NULL"), index=True),
    Column("topic", BigInteger),
    # When its card in that group is next to be edited.
    Column("due_at", Moment),
    # Rises with every change that an open app shows.
    Column("version", Integer, nullable=False),
    Index(None, "setter_id", "created_at"),
    Index(None, "starter_id", "created_at"),
    partial_index("ix_duels_due", "due_at", where="due_at IS NOT NULL"),
)

# Who hears of a duel's results: those with a seat, whoever started it, and those invited to a rematch.
duel_players = Table(
    "duel_players",
    metadata,
    Column("duel", ForeignKey("duels.token", ondelete="CASCADE"), primary_key=True),
    player(primary_key=True, index=True),
    Column("seated_at", Moment),
    # An invitation that they have not answered with a move.
    Column("invited", Boolean, nullable=False),
    # Whether they have had their message, and when it is next to be sent or edited.
    Column("told", Boolean, nullable=False),
    Column("due_at", Moment),
    partial_index("ix_duel_players_due", "due_at", where="due_at IS NOT NULL"),
)

# Attempts of players who have erased their data. `mark` is a digest of the token and the player's id.
duel_marks = Table(
    "duel_marks",
    metadata,
    Column("duel", ForeignKey("duels.token", ondelete="CASCADE"), primary_key=True),
    Column("mark", Text, primary_key=True),
)
