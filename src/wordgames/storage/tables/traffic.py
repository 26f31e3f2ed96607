"""Updates coming in and messages going out."""

from sqlalchemy import JSON, BigInteger, Column, Index, Integer, LargeBinary, Table, Text

from wordgames.storage.tables.columns import Moment, metadata, serial

# Every turn that writes replaces its chat's version, and fails if that is no longer the one that it read.
chats = Table(
    "chats",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("version", BigInteger, nullable=False),
)

applied_updates = Table(
    "applied_updates",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("applied_at", Moment, nullable=False, index=True),
)

# Updates that Telegram has been told are safe with us, and that still wait for their turn.
waiting_updates = Table(
    "waiting_updates",
    metadata,
    serial(),
    Column("update_id", BigInteger, nullable=False, unique=True),
    Column("body", Text, nullable=False),
    Column("arrived_at", Moment, nullable=False),
    sqlite_autoincrement=True,
)

outbox = Table(
    "outbox",
    metadata,
    serial(),
    Column("chat_id", BigInteger, nullable=False),
    Column("topic", BigInteger),
    Column("lane", Integer, nullable=False),
    Column("subject", Text),
    Column("message_id", BigInteger),
    Column("payload", JSON, nullable=False),
    Column("attachment", LargeBinary),
    Column("created_at", Moment, nullable=False),
    # The replica that is sending it. Nobody else takes it before `due_at`, which was set at `timed_at`.
    Column("holder", BigInteger),
    Column("due_at", Moment, nullable=False),
    Column("timed_at", Moment, nullable=False),
    Column("failures", Integer, nullable=False),
    Column("thread", BigInteger),
    Column("player_id", BigInteger),
    Column("new_buttons", Text),
    Index(None, "chat_id", "id"),
    sqlite_autoincrement=True,
)

# The replica that has last sent to a group keeps it until the group has its whole allowance back.
# So only one replica at a time counts messages against Telegram's limit.
reservations = Table(
    "reservations",
    metadata,
    Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
    Column("holder", BigInteger, nullable=False),
    Column("until", Moment, nullable=False),
)

# The newest message that was sent on a subject, for edits that no tap asked for.
posts = Table(
    "posts",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("subject", Text, primary_key=True),
    Column("message_id", BigInteger, nullable=False),
    Column("posted_at", Moment, nullable=False, index=True),
    Column("layout", Text),
)

# Buttons that have appeared in the last few minutes. In a group, `player_id` is the member who caused it.
new_buttons = Table(
    "new_buttons",
    metadata,
    serial(),
    Column("chat_id", BigInteger, nullable=False),
    Column("message_id", BigInteger, nullable=False),
    Column("player_id", BigInteger),
    Column("layout", Text, nullable=False),
    Column("shown_at", Moment, nullable=False, index=True),
    Index(None, "chat_id", "message_id"),
    sqlite_autoincrement=True,
)

# Players who have blocked the bot, and groups that have removed it.
unreachable = Table(
    "unreachable",
    metadata,
    Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
    Column("since", Moment, nullable=False),
)

# When each job that only one replica may do is next due.
jobs = Table(
    "jobs",
    metadata,
    Column("name", Text, primary_key=True),
    Column("due_at", Moment, nullable=False),
)
