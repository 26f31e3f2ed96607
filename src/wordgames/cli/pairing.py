"""Whether this token may run on this database."""

from wordgames.delivery import startup
from wordgames.delivery.session import open_session
from wordgames.delivery.telegram import Telegram
from wordgames.errors import SetupError
from wordgames.settings import Settings
from wordgames.storage.machinery import address
from wordgames.storage.upkeep import maintenance, pairing, schema
from wordgames.storage.upkeep.pairing import Bot


async def admit(settings: Settings) -> schema.Contents:
    """Migrate and pair the database for a start. Every refusal comes before the first change."""
    database_url = settings.database_url.get_secret_value()
    # A database that is down is named before Telegram is waited for.
    await pairing.find(address.parse(database_url))
    async with open_session(settings) as session:
        telegram = Telegram(session, settings.telegram_api_url, settings.token)
        bot = await refuse_a_slip(telegram, database_url)
        startup.refuse_to_take_over(await startup.insist(telegram, "getWebhookInfo"), settings.webhook_url)
    return await pairing.pair(database_url, bot)


async def adopt(settings: Settings) -> schema.Contents:
    """Pair them whatever either has been used for."""
    database_url = settings.database_url.get_secret_value()
    async with open_session(settings) as session:
        bot = await _identify(Telegram(session, settings.telegram_api_url, settings.token))
    url = address.parse(database_url)
    with schema.explained(url):
        await maintenance.make_room(url)
    return await pairing.pair(database_url, bot, replacing=True)


async def refuse_a_slip(telegram: Telegram, database_url: str) -> Bot:
    """The token's bot, if the database may serve it. Only reads."""
    url, bot = address.parse(database_url), await _identify(telegram)
    found = await pairing.find(url)
    if found.new and await startup.has_run_before(telegram):
        # A replica may have started meanwhile. If so, it paired the database before it registered commands.
        found = await pairing.find(url)
        if found.new:
            raise SetupError(
                f"@{bot.username} has run before, but the database {address.shown(url)} is new. "
                "Is this another folder, a mistyped DATABASE_URL or a missing volume?\n"
                "A trial copy needs a token of its own. "
                "To start this bot afresh, with no players, run `wordgames adopt`."
            )
    found.refuse_another(bot, url)
    return bot


async def _identify(telegram: Telegram) -> Bot:
    me = await startup.insist(telegram, "getMe")
    return Bot(me["id"], me["username"])
