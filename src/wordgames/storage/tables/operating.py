"""What the operator works with."""

from sqlalchemy import Column, Table, Text

from wordgames.storage.tables.columns import metadata, player

suggestions = Table(
    "suggestions",
    metadata,
    player(primary_key=True),
    Column("language", Text, primary_key=True),
    Column("word", Text, primary_key=True),
)
