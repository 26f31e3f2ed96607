"""Whether writes can share one statement.

Its parts all see the tables as they were before it, and foreign keys are followed only at its end. So they
may share it only if that gives what running them in order would.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

from sqlalchemy import ColumnClause, Table, TextClause
from sqlalchemy.sql.visitors import iterate


def independent(writes: Sequence[Any]) -> bool:
    return not any(_order_matters(earlier, later) for earlier, later in combinations(writes, 2))


def _order_matters(earlier: Any, later: Any) -> bool:
    return bool(
        _changed(earlier) & (_named(later) | _changed(later))
        or earlier.table in _changed(later)
        # A row cannot come before its parent.
        or (earlier.is_insert and later.is_insert and later.table in _parents(earlier.table))
    )


def _changed(write: Any) -> set[Table]:
    return _with_descendants(write.table) if write.is_delete else {write.table}


def _parents(table: Table) -> set[Table]:
    return {key.column.table for key in table.foreign_keys} - {table}


def _with_descendants(table: Table) -> set[Table]:
    children = (it for it in table.metadata.tables.values() if table in _parents(it))
    return {table}.union(*map(_with_descendants, children))


def _named(write: Any) -> set[Table]:
    """SQL that is given as text could name any table."""
    found, waiting = set(), [write]
    while waiting:
        for part in iterate(waiting.pop()):
            if isinstance(part, TextClause):
                return set(write.table.metadata.tables.values())
            if isinstance(part, Table):
                found.add(part)
            elif isinstance(part, ColumnClause) and part.table is not None:
                waiting.append(part.table)
    return found
