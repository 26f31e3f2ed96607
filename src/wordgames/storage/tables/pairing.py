"""Which bot the database serves."""

from sqlalchemy import Column, Table, Text

from wordgames.storage.tables.columns import metadata, random_id

# One row, or none in a new database. The id is Telegram's, or 0 for the unknown bot of an earlier release.
paired_bot = Table("paired_bot", metadata, random_id(), Column("username", Text, nullable=False))
