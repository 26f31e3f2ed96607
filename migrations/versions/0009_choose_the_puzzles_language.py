"""Let players and groups choose their puzzles' language apart from the interface's."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("players", sa.Column("words", sa.Text))
    op.add_column("groups", sa.Column("words", sa.Text))


def downgrade() -> None:
    op.drop_column("groups", "words")
    op.drop_column("players", "words")
