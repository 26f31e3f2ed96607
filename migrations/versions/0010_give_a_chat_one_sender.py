"""Let a statement that adds messages find out whether another replica is taking their chat."""

from alembic import op

revision = "0010"
down_revision = "0009"

# Each statement in a VOLATILE function sees all that is committed by then, which its caller does not.
LOCK_IF_FREE = """
CREATE OR REPLACE FUNCTION outbox_lock_if_free(chat bigint, me bigint) RETURNS boolean
LANGUAGE plpgsql VOLATILE AS $$
BEGIN
    IF NOT pg_try_advisory_xact_lock(chat) THEN
        RETURN false;
    END IF;
    RETURN NOT EXISTS (SELECT FROM outbox WHERE chat_id = chat AND holder <> me);
END
$$
"""


def upgrade() -> None:
    if op.get_bind().dialect.name == "postgresql":
        op.execute(LOCK_IF_FREE)


def downgrade() -> None:
    if op.get_bind().dialect.name == "postgresql":
        op.execute("DROP FUNCTION outbox_lock_if_free")
