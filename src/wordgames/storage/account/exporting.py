"""Every row that is about one player."""

import json
from collections.abc import Iterator
from typing import Any

from sqlalchemy import Column, select

from wordgames.model.messages import unmarked
from wordgames.storage import tables
from wordgames.storage.machinery.transaction import Transaction

Rows = list[dict[str, Any]]

# Columns that hold a player's id with no foreign key, so that erasing the player does not reach them.
UNLINKED = (
    tables.players.c.id,
    tables.bans.c.player_id,
    tables.daily_attempts.c.player_id,
    tables.group_members.c.player_id,
    tables.group_awards.c.player_id,
    tables.circle_members.c.player_id,
    tables.duels.c.starter_id,
    tables.chats.c.id,
    tables.outbox.c.chat_id,
    tables.outbox.c.player_id,
    tables.new_buttons.c.chat_id,
    tables.new_buttons.c.player_id,
    tables.posts.c.chat_id,
    tables.unreachable.c.chat_id,
)


def columns() -> Iterator[Column[Any]]:
    """All that hold a player's id."""
    yield from UNLINKED
    for table in tables.metadata.tables.values():
        yield from (column for column in table.c if column.references(tables.players.c.id))


async def rows_of(db: Transaction, player_id: int) -> dict[str, Rows]:
    """By table. Files that wait to be sent are left out: one may be an earlier export."""
    found: dict[str, Rows] = {}
    for column in columns():
        table = column.table
        wanted = (it for it in table.c if it is not tables.outbox.c.attachment)
        order = [table.c.started_at] if "started_at" in table.c else table.primary_key
        rows = await db.execute(select(*wanted).where(column == player_id).order_by(*order))
        found.setdefault(table.name, []).extend(map(dict, rows.mappings()))
    for row in found["outbox"]:
        # The marks hold other players' ids.
        row["payload"] = json.loads(unmarked(json.dumps(row["payload"])))
    theirs = select(tables.circles).join(tables.circle_members).filter_by(player_id=player_id)
    return found | {"circles": list(map(dict, (await db.execute(theirs)).mappings()))}
