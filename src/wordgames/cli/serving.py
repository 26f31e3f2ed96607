"""`wordgames run`, `demo` and `migrate`."""

import asyncio
import gc
import logging
import secrets
import signal
import socket
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, suppress
from typing import TYPE_CHECKING, Annotated, Any

import typer

from wordgames.errors import SetupError

if TYPE_CHECKING:
    from wordgames.settings import Settings

log = logging.getLogger(__name__)

LOOPBACK = "127.0.0.1"
DEMO_DATABASE = "wordgames-demo.db"


def run() -> None:
    """Run the bot. Settings come from the environment and from .env."""
    from wordgames.settings import load_settings

    settings = load_settings()
    settings.token  # noqa: B018 - fails now, not after the slow imports
    _logged(settings, _serve(settings))


def demo(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="Port of the chat page; 0 takes a free one.")
    ] = 0,
) -> None:
    """Play in the browser, with no token: the same bot behind a local Bot API."""
    from wordgames.demo.server import serve
    from wordgames.demo.telegram import Telegram
    from wordgames.settings import load_settings

    token, pages_port = f"1:{secrets.token_urlsafe()}", _free_port()
    settings = load_settings(
        bot_token=token,
        bot_mode="polling",
        telegram_api_url=f"http://{LOOPBACK}",
        database_url=f"sqlite:///{DEMO_DATABASE}",
        http_host=LOOPBACK,
        http_port=pages_port,
        public_url=f"http://{LOOPBACK}:{pages_port}",
        metrics_port=None,
        admin_ids="1",
    )

    async def both() -> None:
        async with AsyncExitStack() as stack:
            try:
                url = await stack.enter_async_context(serve(Telegram(token, flood_control=True), port))
            except OSError as error:
                raise SetupError(
                    f"Cannot listen on port {port}: {error.strerror}. Pass another --port."
                ) from None
            banner = f"Play at {url}/\nPractice page: {settings.public_url}/practice\nPress Ctrl+C to stop."
            await _serve(settings.model_copy(update={"telegram_api_url": url}), lambda: typer.echo(banner))

    _logged(settings, both())


def migrate() -> None:
    """Bring the database's schema up to date, and do nothing else."""
    from wordgames.settings import load_settings
    from wordgames.storage import schema

    settings = load_settings()
    _logged(settings, schema.migrate(settings.database_url.get_secret_value()))
    typer.echo("The schema is up to date.")


def _free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


def _logged(settings: "Settings", work: Coroutine[Any, Any, None]) -> None:
    """A crash is reported through the log too, since only the log blanks out secrets."""
    import uvloop

    from wordgames.logs import configure_logging

    configure_logging(settings)
    try:
        uvloop.run(work)
    except SetupError:
        raise
    except Exception:
        log.exception("Stopped by an unexpected error")
        raise typer.Exit(1) from None


async def _serve(settings: "Settings", ready: Callable[[], None] = lambda: None) -> None:
    from wordgames.services.dictionaries import load_dictionaries
    from wordgames.storage import schema

    # Before the slow start: a container's first process ignores a signal that it has no handler for.
    serving = asyncio.current_task()
    assert serving
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, serving.cancel)

    with suppress(asyncio.CancelledError):
        dictionaries = load_dictionaries(settings.dictionary_dir)
        await schema.migrate(settings.database_url.get_secret_value())

        from wordgames.app import running

        # The word lists and aiogram's models live for good; the collector need not walk them again.
        gc.freeze()
        async with running(settings, dictionaries):
            ready()
            await asyncio.Future()
    log.info("Stopped")
