"""Which updates are applied, and those that were put aside."""

import json
from collections.abc import Collection, Iterable
from datetime import datetime
from typing import Any

from sqlalchemy import delete, insert, select

from wordgames.storage.machinery.lists import among
from wordgames.storage.machinery.transaction import Transaction, all_given
from wordgames.storage.tables import applied_updates, upsert, waiting_updates

Waiting = tuple[dict[str, Any], datetime]

_MARK = insert(applied_updates).values(all_given(applied_updates))
_PUT_ASIDE = upsert(waiting_updates).on_conflict_do_nothing()
_DROP = delete(waiting_updates).where(among(waiting_updates.c.update_id, "ids"))


def mark_applied(db: Transaction, update_id: int, now: datetime) -> None:
    """The schema refuses a second mark, and with it everything else that the update would do again."""
    db.defer(_MARK, id=update_id, applied_at=now)


async def is_applied(db: Transaction, update_id: int) -> bool:
    return await db.scalar(select(applied_updates.c.id).filter_by(id=update_id)) is not None


async def put_aside(db: Transaction, updates: Iterable[Waiting]) -> None:
    rows = [
        {"update_id": body["update_id"], "body": json.dumps(body), "arrived_at": arrived}
        for body, arrived in updates
    ]
    await db.execute(_PUT_ASIDE, rows)


async def waiting(db: Transaction) -> list[Waiting]:
    """Oldest first."""
    query = select(waiting_updates.c.body, waiting_updates.c.arrived_at).order_by(waiting_updates.c.id)
    return [(json.loads(body), arrived) for body, arrived in await db.execute(query)]


async def drop_waiting(db: Transaction, update_ids: Collection[int]) -> None:
    await db.execute(_DROP, {"ids": list(update_ids)})
    db.erases = True
