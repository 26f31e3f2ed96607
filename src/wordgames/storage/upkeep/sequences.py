"""The counters behind generated ids. They run ahead of the rows, since an erased row's id is never reused."""

from sqlalchemy import Connection, Table, func, select, text


def carry_over(source: Connection, target: Connection, table: Table) -> None:
    """Make the target's next id in this table one that the source has never given out."""
    if (key := table.autoincrement_column) is None:
        return
    last = max(_last_id(source, table.name, key.name), target.scalar(select(func.max(key))) or 0)
    if last < 1:
        return
    if target.dialect.name == "postgresql":
        if sequence := _sequence(target, table.name, key.name):
            target.execute(text("SELECT setval(:name, :last)"), {"name": sequence, "last": last})
    elif _counts_in_sqlite(target, table.name):
        row = {"name": table.name, "last": last}
        target.execute(text("DELETE FROM sqlite_sequence WHERE name = :name"), row)
        target.execute(text("INSERT INTO sqlite_sequence VALUES (:name, :last)"), row)


def _last_id(connection: Connection, table: str, key: str) -> int:
    if connection.dialect.name == "sqlite":
        query = text("SELECT seq FROM sqlite_sequence WHERE name = :name")
        return connection.scalar(query, {"name": table}) or 0
    if sequence := _sequence(connection, table, key):
        return connection.scalar(text(f"SELECT last_value FROM {sequence} WHERE is_called")) or 0
    return 0


def _sequence(connection: Connection, table: str, key: str) -> str | None:
    """Its name, quoted as needed."""
    name: str | None = connection.scalar(select(func.pg_get_serial_sequence(table, key)))
    return name


def _counts_in_sqlite(connection: Connection, table: str) -> bool:
    query = text("SELECT sql LIKE '%AUTOINCREMENT%' FROM sqlite_master WHERE name = :name")
    return bool(connection.scalar(query, {"name": table}))
