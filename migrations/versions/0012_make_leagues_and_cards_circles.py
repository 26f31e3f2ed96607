"""Make leagues and groups' cards one thing, a circle of friends, and give it weeks."""

from datetime import UTC, date, datetime, timedelta
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

MOMENT = sa.DateTime(timezone=True)
ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")
# When members joined was not stored. This is before any week.
LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)
SWITCHES = {"results": sa.true(), "finale": sa.true(), "post_is_live": sa.false()}

# The subject of a card had its date, and so the newest card has the greatest.
KEEP_THE_NEWEST_CARD = """
    UPDATE posts SET subject = 'card' WHERE subject = (
        SELECT max(subject) FROM posts AS cards WHERE chat_id = posts.chat_id AND subject LIKE 'card:%')"""


def refers(table: str, column: str, target: str, nullable: bool = False) -> sa.Column[Any]:
    key = sa.ForeignKey(f"{target}.id", name=op.f(f"fk_{table}_{column}"), ondelete="CASCADE")
    return sa.Column(
        column, ID if target in ("circles", "leagues", "rounds") else sa.BigInteger, key, nullable=nullable
    )


def create(table: str, *parts: Any, key: tuple[str, ...] = (), indexed: tuple[str, ...] = ()) -> None:
    """With no `key`, its rows are numbered."""
    serial = [] if key else [sa.Column("id", ID, nullable=False)]
    primary = sa.PrimaryKeyConstraint(*key or ["id"], name=op.f(f"pk_{table}"))
    op.create_table(table, *serial, *parts, primary, sqlite_autoincrement=not key)
    for column in indexed:
        op.create_index(op.f(f"ix_{table}_{column}"), table, [column])


def unique(table: str, *columns: str) -> sa.UniqueConstraint:
    return sa.UniqueConstraint(*columns, name=op.f(f"uq_{table}_{'_'.join(columns)}"))


def create_circles() -> None:
    create(
        "circles",
        sa.Column("id", ID, nullable=False, autoincrement=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("token", sa.Text),
        refers("circles", "group_id", "groups", nullable=True),
        sa.Column("open_week", sa.Date, nullable=False),
        sa.CheckConstraint("(token IS NULL) <> (group_id IS NULL)", name=op.f("ck_circles_one_way_in")),
        unique("circles", "token"),
        unique("circles", "group_id"),
        key=("id",),
        indexed=("open_week",),
    )
    create(
        "circle_members",
        refers("circle_members", "circle_id", "circles"),
        sa.Column("player_id", sa.BigInteger, nullable=False),
        sa.Column("joined_at", MOMENT, nullable=False),
        sa.Column("hears_finale", sa.Boolean, nullable=False),
        unique("circle_members", "circle_id", "player_id"),
        indexed=("player_id",),
    )
    create(
        "crowns",
        refers("crowns", "circle_id", "circles"),
        refers("crowns", "player_id", "players"),
        sa.Column("week", sa.Date, nullable=False),
        key=("circle_id", "player_id", "week"),
        indexed=("player_id",),
    )
    create(
        "finales",
        refers("finales", "circle_id", "circles"),
        sa.Column("week", sa.Date, nullable=False),
        refers("finales", "player_id", "players", nullable=True),
        indexed=("circle_id", "player_id"),
    )


def first_week() -> date:
    """That of the newest stored Daily. Earlier weeks were not played for a crown."""
    newest = sa.select(sa.func.max(sa.column("day", sa.Date))).select_from(sa.table("rounds"))
    day: date = op.get_bind().scalar(newest.where(sa.text("slot = 'daily'"))) or LONG_AGO.date()
    return day - timedelta(days=day.weekday())


def fill_circles() -> None:
    """A group's circle has the group's id. A league's owner is the member with the lowest."""
    week, joined = sa.bindparam("week", first_week(), sa.Date), sa.bindparam("joined", LONG_AGO, MOMENT)
    circles = "INSERT INTO circles (id, name, token, group_id, open_week) SELECT "
    members = "INSERT INTO circle_members (circle_id, player_id, joined_at, hears_finale) SELECT "
    on_cards = "FROM group_members WHERE on_card"
    for statement, value in (
        (f"{circles} id, name, token, NULL, :week FROM leagues", week),
        (f"{circles} id, '', NULL, id, :week FROM groups WHERE id IN (SELECT group_id {on_cards})", week),
        (f"{members} league_id, player_id, :joined, TRUE FROM members ORDER BY id", joined),
        (f"{members} group_id, player_id, :joined, TRUE {on_cards} ORDER BY name, player_id", joined),
    ):
        op.execute(sa.text(statement).bindparams(value))


def upgrade() -> None:
    create_circles()
    fill_circles()
    changed = "SELECT DISTINCT group_id FROM card_changes WHERE group_id IN (SELECT id FROM circles)"
    stale = [{"circle_id": it} for it in op.get_bind().scalars(sa.text(changed))]
    for table in ("card_changes", "members", "leagues"):
        op.drop_table(table)
    create(
        "card_changes",
        refers("card_changes", "circle_id", "circles"),
        refers("card_changes", "round_id", "rounds", nullable=True),
        indexed=("circle_id", "round_id"),
    )
    op.bulk_insert(sa.table("card_changes", sa.column("circle_id", sa.BigInteger)), stale)
    op.execute("ALTER TABLE group_members DROP COLUMN on_card")

    for name, default in SWITCHES.items():
        op.add_column("groups", sa.Column(name, sa.Boolean, nullable=False, server_default=default))
    op.add_column("groups", sa.Column("bulletin", sa.JSON, nullable=False, server_default="[]"))
    op.add_column("groups", sa.Column("bulletin_at", MOMENT))
    op.execute(KEEP_THE_NEWEST_CARD)
    op.execute("UPDATE outbox SET subject = 'card' WHERE subject LIKE 'card:%'")


def downgrade() -> None:
    """For development. Leagues and cards lose their members."""
    for name in (*SWITCHES, "bulletin", "bulletin_at"):
        op.execute(f"ALTER TABLE groups DROP COLUMN {name}")
    for table in ("card_changes", "finales", "crowns", "circle_members", "circles"):
        op.drop_table(table)
    op.add_column(
        "group_members", sa.Column("on_card", sa.Boolean, nullable=False, server_default=sa.false())
    )
    with op.batch_alter_table("group_members") as members:
        members.alter_column("on_card", server_default=None)
    create(
        "leagues",
        sa.Column("id", ID, nullable=False, autoincrement=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("token", sa.Text, nullable=False),
        unique("leagues", "token"),
        key=("id",),
    )
    create(
        "members",
        refers("members", "league_id", "leagues"),
        refers("members", "player_id", "players"),
        unique("members", "league_id", "player_id"),
        indexed=("player_id",),
    )
    create(
        "card_changes",
        refers("card_changes", "group_id", "groups"),
        sa.Column("day", sa.Date, nullable=False),
        sa.Column("player_id", sa.BigInteger),
    )
