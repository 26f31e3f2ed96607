"""`wordgames run` and `demo`, and the commands that prepare for them."""

import asyncio
import gc
import logging
import secrets
import signal
import socket
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from wordgames.cli import container
from wordgames.errors import SetupError

if TYPE_CHECKING:
    from wordgames.settings import Settings
    from wordgames.storage.upkeep.schema import Contents

log = logging.getLogger(__name__)

LOOPBACK = "127.0.0.1"
# Above every id that a player of the demo can have.
DEMO_BOT_ID = 7_000_000_000
DEMO_DATABASE = "wordgames-demo.db"
DEMO_PLAYERS = Path("wordgames-demo-players.json")


def run(
    or_demo: Annotated[bool, typer.Option("--or-demo", help="Start the demo if no token is set.")] = False,
) -> None:
    """Run the bot. Settings come from the environment and from .env."""
    from wordgames.settings import load_settings

    if or_demo and not load_settings(only=["bot_token"]).bot_token:
        demo()
        return
    settings = _begin()
    settings.token  # noqa: B018 - fails now, not after the slow imports

    from wordgames.cli import pairing

    _logged(_serve(settings, pairing.admit, partial(_name_database, settings)))


def demo(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="Port of the chat page; 0 takes a free one.")
    ] = 0,
) -> None:
    """Play in the browser, with no token: the same bot behind a local Bot API."""
    from wordgames.cli import pairing
    from wordgames.demo.server import serve
    from wordgames.demo.telegram import Telegram

    token, pages = f"{DEMO_BOT_ID}:{secrets.token_urlsafe()}", socket.create_server((LOOPBACK, 0))
    settings = _begin(
        only=["dictionary_dir", "log_level", "log_format"],
        bot_token=token,
        telegram_api_url=f"http://{LOOPBACK}",
        database_url=f"sqlite:///{DEMO_DATABASE}",
        public_url=f"http://{LOOPBACK}:{pages.getsockname()[1]}",
        admin_ids="1",
    )

    async def both() -> None:
        telegram = Telegram(token, flood_control=True)
        telegram.main_app = f"{settings.public_url}/app"
        async with AsyncExitStack() as stack:
            try:
                url = await stack.enter_async_context(serve(telegram, port, DEMO_PLAYERS))
            except OSError as error:
                raise SetupError(
                    f"Cannot listen on port {port}: {error.strerror}. Pass another --port."
                ) from None
            banner = (
                f"Play at {url}/\nPractice page: {settings.public_url}/practice\n"
                f"This is the demo, with its games in {DEMO_DATABASE}. Press Ctrl+C to stop."
            )
            local = settings.model_copy(update={"telegram_api_url": url})
            await _serve(local, pairing.adopt, lambda _: typer.echo(banner), pages)

    with pages:
        _logged(both())


def migrate() -> None:
    """Bring the database's schema up to date, and do nothing else."""
    from wordgames.storage.upkeep import upgrading

    settings = _begin()

    async def upgrade() -> None:
        _name_database(settings, await upgrading.migrate(settings.database_url.get_secret_value()))

    _logged(upgrade())
    typer.echo("The schema is up to date.")


def adopt() -> None:
    """Pair the database with this token on purpose: to start afresh, or to move its players to a new bot."""
    from wordgames.cli import pairing
    from wordgames.storage.machinery import address

    settings = _begin()
    where = address.shown(address.parse(settings.database_url.get_secret_value()))

    async def pair() -> None:
        found = await pairing.adopt(settings)
        typer.echo(f"The database {where} now serves this token's bot. Players: {found.players:,}.")

    _logged(pair())


def check() -> None:
    """Try the settings, word lists, ports, database, token, pairing and webhook. A fault exits 1."""
    from wordgames.cli.checks import run_checks

    if not asyncio.run(run_checks(typer.echo)):
        raise typer.Exit(1)


def delete_webhook() -> None:
    """Delete the token's webhook, to switch to polling or to another PUBLIC_URL. Waiting updates are kept."""
    from wordgames.delivery.session import open_session
    from wordgames.delivery.startup import insist
    from wordgames.delivery.telegram import Telegram

    settings = _begin()

    async def delete() -> None:
        async with open_session(settings) as session:
            await insist(Telegram(session, settings.telegram_api_url, settings.token), "deleteWebhook")

    _logged(delete())
    typer.echo("The token has no webhook now. Telegram keeps messages for a day, until the bot starts.")


def _begin(**terms: Any) -> "Settings":
    """Load the settings and set up the log."""
    from wordgames.logs import configure_logging, start_log
    from wordgames.settings import load_settings, misspellings

    warnings = misspellings()
    try:
        settings = load_settings(**terms)
    except SetupError as error:
        raise SetupError("\n".join([*warnings, str(error)])) from None
    configure_logging(settings)
    for warning in warnings:
        start_log.warning(warning)
    return settings


def _logged(work: Coroutine[Any, Any, None]) -> None:
    """A crash is reported through the log too, since only the log blanks out secrets."""
    import uvloop

    from wordgames.lean_malloc import give_memory_back

    give_memory_back()
    try:
        uvloop.run(work)
    except SetupError:
        raise
    except Exception:
        log.exception("Stopped by an unexpected error")
        raise typer.Exit(1) from None


def _name_database(settings: "Settings", found: "Contents") -> None:
    """An empty one is a warning at every start, since after a slip the first may well go unread."""
    from wordgames.logs import start_log
    from wordgames.storage.machinery import address

    url = address.parse(settings.database_url.get_secret_value())
    where = address.shown(url)
    if (file := address.file_of(url)) and container.will_vanish(file):
        start_log.warning("%s will not outlast this container. Mount a named volume at its folder", where)
    if found.players:
        start_log.info("The database is %s. Players: %d", where, found.players)
    else:
        start_log.warning(
            "The database is %s, and it is %s. If you expected players, check DATABASE_URL and the folder",
            where,
            "still empty" if found.revision else "new and empty",
        )


def calm_garbage_collector() -> None:
    # The word lists and aiogram's models live for good; the collector need not walk them again.
    gc.collect()
    gc.freeze()
    # By default it would also run several times for every batch of updates, and find nothing.
    gc.set_threshold(20_000)


async def _serve(
    settings: "Settings",
    prepare: Callable[["Settings"], Awaitable["Contents"]],
    ready: Callable[["Contents"], None],
    listener: socket.socket | None = None,
) -> None:
    from wordgames.services.dictionaries import load_dictionaries

    # Before the slow start: a container's first process ignores a signal that it has no handler for.
    serving = asyncio.current_task()
    assert serving
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, serving.cancel)

    with suppress(asyncio.CancelledError):
        dictionaries = load_dictionaries(settings.dictionary_dir)
        found = await prepare(settings)

        from wordgames.app import running

        calm_garbage_collector()
        async with running(settings, dictionaries, listener=listener):
            ready(found)
            await asyncio.Future()
    log.info("Stopped")
