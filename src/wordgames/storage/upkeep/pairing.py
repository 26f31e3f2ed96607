"""A database remembers its bot, so that a slip in the settings cannot give either of them another."""

from dataclasses import asdict, dataclass

from sqlalchemy import URL, Connection, delete, insert, inspect, select

from wordgames.errors import SetupError
from wordgames.storage.machinery import address
from wordgames.storage.tables import applied_updates, paired_bot
from wordgames.storage.upkeep import maintenance, schema, upgrading


@dataclass(frozen=True)
class Bot:
    id: int
    username: str


@dataclass(frozen=True)
class Pairing:
    """With no `bot`, a database is either `new` or was used by a release that did not record its bot."""

    bot: Bot | None = None
    new: bool = False

    def refuse_another(self, bot: Bot, url: URL) -> None:
        if self.bot and self.bot.id != bot.id:
            raise SetupError(
                f"The database {address.shown(url)} belongs to @{self.bot.username}, "
                f"and BOT_TOKEN is that of @{bot.username}.\n"
                "Is it the wrong token, another folder or a mistyped DATABASE_URL? "
                f"To hand its players to @{bot.username} on purpose, run `wordgames adopt`."
            )


async def find(url: URL) -> Pairing:
    """Creates nothing and changes nothing."""
    file = address.file_of(url)
    with schema.explained(url):
        if file and not file.exists():
            return Pairing(new=True)
        async with maintenance.transaction(url, writing=False) as db:
            return await db.run_sync(_read, url)


async def pair(database_url: str, bot: Bot, *, replacing: bool = False) -> schema.Contents:
    """Migrate the database and record its bot, in one transaction. Returns what was there before.

    Unless `replacing`, raises SetupError if it has another bot.
    """
    url = address.parse(database_url)

    def record(connection: Connection) -> None:
        found = _read(connection, url)
        if not replacing:
            found.refuse_another(bot, url)
        if found.bot and found.bot.id != bot.id:
            # Each bot's updates are numbered apart, and the new one's must not pass for repeats.
            connection.execute(delete(applied_updates))
        if found.bot != bot:
            connection.execute(delete(paired_bot))
            connection.execute(insert(paired_bot), asdict(bot))

    return await upgrading.migrate(database_url, then=record)


def _read(connection: Connection, url: URL) -> Pairing:
    contents = schema.contents_of(connection, url)
    if not inspect(connection).has_table(paired_bot.name):
        return Pairing(new=not contents.revision)
    if row := connection.execute(select(paired_bot)).one_or_none():
        return Pairing(Bot(*row) if row.id else None)
    return Pairing(new=not contents.players)
