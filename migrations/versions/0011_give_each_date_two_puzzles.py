"""Give each date two puzzles, each player their own day, and each round its time and stars."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

COLUMNS = [
    ("rounds", "closes_at", sa.DateTime(timezone=True)),
    ("rounds", "seconds", sa.Integer()),
    ("rounds", "stars", sa.Integer()),
    ("players", "day_zone", sa.Text()),
    ("players", "day_reached", sa.Date()),
    ("players", "oldest_open", sa.Date()),
    ("players", "day_offered_on", sa.Date()),
]
KEYS = {
    "daily_puzzles": ["language", "day", "kind"],
    "daily_attempts": ["day", "player_id", "kind"],
    "daily_results": ["day", "language", "kind", "won", "effort", "shard"],
}
COUNTED = sa.text("day IS NOT NULL AND slot <> 'archive'")

# The order of play was not kept, so an earlier Fillword has its extras, its hints and then its words.
MARKS = {"x": "extras", "h": "hinted", "w": "found"}
SQL = {
    "postgresql": {
        "days": "(day - DATE '1970-01-01')",
        "closes_at": "(day + INTERVAL '25 hours') AT TIME ZONE 'UTC'",
        "seconds": "greatest(0, floor(extract(epoch FROM ended_at - started_at)))",
        "marks": "repeat('{mark}', json_array_length(state -> '{moves}'))",
        "state": "(state::jsonb || jsonb_build_object('riddle', NULL, 'order', {order}))::json",
    },
    "sqlite": {
        "days": "CAST(julianday(day) - julianday('1970-01-01') AS INTEGER)",
        "closes_at": "datetime(day, '+25 hours') || '.000000'",
        "seconds": "max(0, CAST(round((julianday(ended_at) - julianday(started_at)) * 86400, 3) AS INTEGER))",
        "marks": "replace(hex(zeroblob(json_array_length(state, '$.{moves}'))), '00', '{mark}')",
        "state": "json_set(state, '$.riddle', NULL, '$.order', {order})",
    },
}
BY_TIME = """CASE WHEN seconds < 180 THEN 5 WHEN seconds < 300 THEN 4 WHEN seconds < 600 THEN 3
    WHEN seconds < 1200 THEN 2 ELSE 1 END"""
STARS = f"""CASE WHEN NOT won THEN 0
    WHEN kind = 'wordle' THEN CASE WHEN effort < 2 THEN 5 ELSE 7 - effort END
    WHEN {BY_TIME} > effort THEN {BY_TIME} - effort ELSE 1 END"""


def ranked_kind() -> str:
    days = SQL[op.get_bind().dialect.name]["days"]
    return f"CASE WHEN {days} % 2 = 0 THEN 'wordle' ELSE 'fillword' END"


def upgrade() -> None:
    sql = SQL[op.get_bind().dialect.name]
    for table, name, kind in COLUMNS:
        op.add_column(table, sa.Column(name, kind))
    with op.batch_alter_table("rounds") as rounds:
        rounds.drop_constraint("uq_rounds_player_id_day_slot", type_="unique")
        rounds.create_unique_constraint(
            "uq_rounds_player_id_day_slot_kind_language", ["player_id", "day", "slot", "kind", "language"]
        )
    where = {"postgresql_where": COUNTED, "sqlite_where": COUNTED}
    op.create_index("uq_rounds_counted", "rounds", ["player_id", "day", "kind"], unique=True, **where)
    op.create_table(
        "skipped_days",
        sa.Column(
            "player_id", sa.BigInteger, sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("day", sa.Date, primary_key=True),
    )
    for table, key in KEYS.items():
        if table != "daily_puzzles":
            op.add_column(table, sa.Column("kind", sa.Text))
            op.execute(f"UPDATE {table} SET kind = {ranked_kind()}")
        with op.batch_alter_table(table) as batch:
            batch.alter_column("kind", nullable=False)
            batch.drop_constraint(f"pk_{table}", type_="primary")
            batch.create_primary_key(f"pk_{table}", key)
    # A date that has closed by UTC may still be open in the west.
    op.execute("""
        INSERT INTO daily_attempts (day, player_id, kind)
        SELECT DISTINCT day, player_id, kind FROM rounds
        WHERE day IN (SELECT DISTINCT day FROM daily_puzzles ORDER BY day DESC LIMIT 2)
        ON CONFLICT DO NOTHING""")

    op.execute(f"UPDATE rounds SET closes_at = {sql['closes_at']} WHERE slot = 'daily'")
    op.execute(f"UPDATE rounds SET seconds = {sql['seconds']} WHERE ended_at IS NOT NULL")
    op.execute(f"UPDATE rounds SET stars = {STARS} WHERE ended_at IS NOT NULL")
    order = " || ".join(sql["marks"].format(mark=mark, moves=moves) for mark, moves in MARKS.items())
    for table in ("rounds", "group_rounds", "daily_puzzles"):
        op.execute(f"UPDATE {table} SET state = {sql['state'].format(order=order)} WHERE kind = 'fillword'")


def downgrade() -> None:
    """For development: all but each date's ranked puzzle is dropped."""
    dropped = f"day IS NOT NULL AND (slot = 'archive' OR kind <> {ranked_kind()})"
    op.execute(f"DELETE FROM awards WHERE round_id IN (SELECT id FROM rounds WHERE {dropped})")
    op.execute(f"DELETE FROM rounds WHERE {dropped}")
    for table, key in KEYS.items():
        op.execute(f"DELETE FROM {table} WHERE kind <> {ranked_kind()}")
        with op.batch_alter_table(table) as batch:
            batch.drop_constraint(f"pk_{table}", type_="primary")
            batch.create_primary_key(f"pk_{table}", [it for it in key if it != "kind"])
            if table != "daily_puzzles":
                batch.drop_column("kind")
    op.drop_table("skipped_days")
    op.drop_index("uq_rounds_counted", "rounds")
    with op.batch_alter_table("rounds") as rounds:
        rounds.drop_constraint("uq_rounds_player_id_day_slot_kind_language", type_="unique")
        rounds.create_unique_constraint("uq_rounds_player_id_day_slot", ["player_id", "day", "slot"])
    for table, name, _ in COLUMNS:
        op.drop_column(table, name)
