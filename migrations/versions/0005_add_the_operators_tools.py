"""Add the operator's tools, and fill in their figures from the rounds played so far."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, timedelta
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

MOMENT = sa.DateTime(timezone=True)
ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
BATCH = 2000

players = sa.table(
    "players", sa.column("id", sa.BigInteger), sa.column("name"), sa.column("seen_on", sa.Date)
)
rounds = sa.table(
    "rounds",
    sa.column("player_id", sa.BigInteger),
    sa.column("slot"),
    sa.column("won", sa.Boolean),
    sa.column("started_at", MOMENT),
    sa.column("ended_at", MOMENT),
)


def key(name: str, kind: Any, *rest: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *rest, primary_key=True, autoincrement=False)


def required(name: str, kind: Any, *rest: Any, index: bool = False) -> sa.Column[Any]:
    return sa.Column(name, kind, *rest, nullable=False, index=index)


def a_player() -> sa.ForeignKey:
    return sa.ForeignKey("players.id", ondelete="CASCADE")


def upgrade() -> None:
    op.create_index("ix_unreachable_since", "unreachable", ["since"])
    op.create_table("census", key("taken_at", MOMENT), required("figures", sa.JSON))
    op.create_table("opt_outs", key("player_id", sa.BigInteger, a_player()))
    op.create_table(
        "used_challenges",
        key("token", sa.Text, sa.ForeignKey("challenges.token", ondelete="CASCADE")),
        key("mark", sa.Text),
    )
    op.create_table(
        "word_rules",
        key("language", sa.Text),
        key("word", sa.Text),
        required("allowed", sa.Boolean),
        required("blocked", sa.Boolean),
    )
    op.create_table(
        "feedback",
        key("id", ID),
        required("player_id", sa.BigInteger, a_player(), index=True),
        *(required(name, sa.Text) for name in ("about", "subject", "text")),
        required("created_at", MOMENT),
        required("closed", sa.Boolean),
        sa.Index("ix_feedback_closed_created_at_id", "closed", "created_at", "id"),
    )
    op.create_table(
        "announcements",
        key("id", ID),
        required("author_id", sa.BigInteger, a_player(), index=True),
        required("text", sa.Text),
        required("created_at", MOMENT),
        required("stage", sa.Text, index=True),
        sa.Column("language", sa.Text),
        required("audience", sa.Integer),
        required("sent", sa.Integer),
        required("reached", sa.BigInteger),
    )
    keep_bans_apart()
    add_up_suggestions()
    index_names()
    count_visits_and_games()


def keep_bans_apart() -> None:
    bans = op.create_table("bans", key("player_id", sa.BigInteger), required("since", MOMENT, index=True))
    hidden = sa.select(players.c.id, sa.literal(datetime.now(UTC), MOMENT)).where(sa.text("unlisted"))
    op.execute(bans.insert().from_select(["player_id", "since"], hidden))


def add_up_suggestions() -> None:
    op.create_index("ix_suggestions_language_word", "suggestions", ["language", "word"])
    op.create_table(
        "wanted_words",
        key("language", sa.Text),
        key("word", sa.Text),
        required("players", sa.Integer),
        required("verdict", sa.Text),
    )
    op.create_index(
        "ix_wanted_words_list", "wanted_words", ["verdict", sa.text("players DESC"), "language", "word"]
    )
    op.execute(
        "INSERT INTO wanted_words SELECT language, word, count(*), 'awaited' FROM suggestions GROUP BY 1, 2"
    )


def index_names() -> None:
    name_keys = op.create_table(
        "name_keys",
        key("player_id", sa.BigInteger, a_player()),
        key("key", sa.Text().with_variant(sa.Text(collation="C"), "postgresql")),
        sa.Index("ix_name_keys_key_player_id", "key", "player_id"),
    )
    for batch in batches_of_players():
        op.bulk_insert(name_keys, [{"player_id": it.id, "key": k} for it in batch for k in keys_of(it.name)])


def keys_of(name: str) -> set[str]:
    name = " ".join(unicodedata.normalize("NFKC", name).casefold().replace("ё", "е").split())
    starts = sorted({0, *(word.start() for word in re.finditer(r"[^\W_]+", name))})[:5]
    return {name[start : start + 64] for start in starts if name}


def count_visits_and_games() -> None:
    counters = op.create_table(
        "counters",
        key("period", sa.Text),
        key("start", sa.Date),
        key("name", sa.Text),
        key("shard", sa.Integer),
        required("amount", sa.BigInteger),
    )
    first_visits = op.create_table(
        "first_visits", key("player_id", sa.BigInteger, a_player()), required("day", sa.Date)
    )
    returns = op.create_table(
        "returns",
        key("days", sa.Integer),
        key("joined_on", sa.Date),
        key("shard", sa.Integer),
        required("players", sa.Integer),
    )
    counted: Counter[tuple[str, date, str, int]] = Counter()
    returned: Counter[tuple[int, date, int]] = Counter()
    for batch in batches_of_players():
        visits = {it.id: {it.seen_on} for it in batch}
        theirs = sa.select(rounds).where(rounds.c.player_id.between(batch[0].id, batch[-1].id))
        for player_id, slot, won, started_at, ended_at in op.get_bind().execute(theirs):
            visits[player_id].add(started_at.date())
            # A lost Daily may have been closed while the player was away.
            if ended_at and (won or slot != "daily"):
                visits[player_id].add(ended_at.date())
            counted.update((*it, f"game:{slot}", 0) for it in periods(started_at.date()))
        for days in visits.values():
            first = min(days)
            counted.update((*it, "new", 0) for it in periods(first))
            counted.update({(*it, "active", 0) for day in days for it in periods(day)})
            returned.update((after, first, 0) for after in (1, 7, 30) if first + timedelta(after) in days)
        op.bulk_insert(first_visits, [{"player_id": it, "day": min(days)} for it, days in visits.items()])
    for table, counts in ((counters, counted), (returns, returned)):
        op.bulk_insert(table, [dict(zip(table.c.keys(), (*it, n), strict=True)) for it, n in counts.items()])


def periods(day: date) -> list[tuple[str, date]]:
    monday = day - timedelta(day.weekday())
    return [("day", day), ("week", monday), ("month", day.replace(day=1)), ("ever", date(1970, 1, 1))]


def batches_of_players() -> Iterator[Sequence[Any]]:
    query, after = sa.select(players).order_by(players.c.id).limit(BATCH), 0
    while batch := op.get_bind().execute(query.where(players.c.id > after)).all():
        yield batch
        after = batch[-1].id


def downgrade() -> None:
    tables = "returns first_visits counters name_keys wanted_words bans announcements feedback word_rules"
    for table in (*tables.split(), "used_challenges", "opt_outs", "census"):
        op.drop_table(table)
    op.drop_index("ix_suggestions_language_word", "suggestions")
    op.drop_index("ix_unreachable_since", "unreachable")
