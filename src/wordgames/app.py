"""Putting the bot together, running it and stopping it cleanly."""

import wordgames.lean_aiogram  # noqa: F401

# isort: split
import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer

from wordgames.backend import Backend
from wordgames.bot.dispatcher import ChatHandlers
from wordgames.bot.profile import publish_profile
from wordgames.clock import Clock, system_clock
from wordgames.delivery.incoming import webhook
from wordgames.delivery.incoming.catching_up import CatchUp
from wordgames.delivery.incoming.inbox import Inbox
from wordgames.delivery.incoming.polling import Poller
from wordgames.delivery.incoming.queues import Queues
from wordgames.delivery.outgoing.backlog import Pace
from wordgames.delivery.outgoing.courier import Courier
from wordgames.delivery.outgoing.sender import Sender
from wordgames.delivery.runner import Runner
from wordgames.delivery.session import open_session
from wordgames.delivery.startup import introduce, subscribe
from wordgames.delivery.telegram import Telegram
from wordgames.i18n import learn_names
from wordgames.jobs import JOBS
from wordgames.jobs.schedule import Job, Ration, Schedule
from wordgames.jobs.webhook import WebhookWatch
from wordgames.jobs.words import follow_rules
from wordgames.services.coach.coaching import Coaching
from wordgames.services.dictionaries import Dictionaries
from wordgames.settings import Settings
from wordgames.storage.machinery.database import Database
from wordgames.views.site import Site
from wordgames.views.slow import slow_views
from wordgames.web.health import health_check
from wordgames.web.limits import HEALTH
from wordgames.web.ports import listening
from wordgames.web.server import build_web_app

log = logging.getLogger(__name__)

# With one wait for updates and one for replies, this fits the ten seconds that `docker stop` gives.
GRACE_SECONDS = 4


@dataclass(frozen=True)
class App:
    backend: Backend
    database: Database
    sender: Sender
    port: int


@asynccontextmanager
async def running(
    settings: Settings,
    dictionaries: Dictionaries,
    clock: Clock = system_clock,
    pace: Pace | None = None,
    listener: socket.socket | None = None,
) -> AsyncIterator[App]:
    """Serve until the block ends, on a migrated database. If one of the loops fails, so does the block.

    With a `listener`, HTTP is served on that socket instead of HTTP_HOST and HTTP_PORT.
    """
    learn_names({code: it.name for code, it in dictionaries.known.items()})
    async with AsyncExitStack() as stack:
        database = Database(settings.database_url.get_secret_value())
        stack.push_async_callback(database.close)
        session = await stack.enter_async_context(open_session(settings))
        telegram = Telegram(session, settings.telegram_api_url, settings.token)
        username, has_main_app = await introduce(telegram)
        site = Site(username, settings.public_url, settings.admin_ids, has_main_app)
        coaching = Coaching(lambda language: backend.dictionaries.lexicons[language], dictionaries.weights)
        stack.callback(coaching.close)

        sender = Sender(Courier(telegram, database, slow_views(coaching, database)), clock, pace or Pace())
        runner = Runner(database, sender, clock)
        backend = Backend(runner, telegram, dictionaries, coaching, site, clock, settings.token)
        bot = Bot(settings.token, AiohttpSession(api=TelegramAPIServer.from_base(settings.telegram_api_url)))
        inbox = Inbox(ChatHandlers(backend, bot), runner, sender, clock)
        queues = Queues(inbox, runner, clock)
        poller = Poller(telegram, inbox, queues) if settings.bot_mode == "polling" else None
        schedule = _schedule(backend, queues, CatchUp(telegram, inbox, queues, runner, clock))

        def working() -> dict[str, bool]:
            return {
                "updates": not poller or poller.healthy,
                "replies": sender.healthy,
                "jobs": schedule.healthy,
            }

        hook = None
        if not poller and settings.webhook_secret:
            hook = (f"{settings.public_url}{webhook.PATH}", settings.webhook_secret.get_secret_value())
        pages = build_web_app(backend, hook[1] if hook else None)
        pages.router.add_get(HEALTH, health_check(runner.try_saving, working))
        if hook:
            pages.router.add_post(webhook.PATH, webhook.webhook(queues, hook[1]))

        # They stop in the reverse order, so replies are still sent when updates have stopped coming in.
        loops = await stack.enter_async_context(_loops())
        sending = await stack.enter_async_context(AsyncExitStack())
        stack.push_async_callback(queues.close, GRACE_SECONDS / 2)
        # Before any update, so that no blocked word is dealt after a restart.
        await follow_rules(backend)
        await queues.resume()
        port = await stack.enter_async_context(listening(pages, settings, listener, GRACE_SECONDS))
        await subscribe(telegram, hook)
        sending.push_async_callback(_finish, loops.create_task(sender.run()), sender.close)
        stack.callback(loops.create_task(schedule.run()).cancel)
        stack.callback(
            loops.create_task(publish_profile(telegram, site.admins, dictionaries.languages)).cancel
        )
        if hook:
            stack.callback(
                loops.create_task(WebhookWatch(backend, hook[0], lambda: inbox.arrivals).run()).cancel
            )
        if poller:
            stack.push_async_callback(
                _finish, loops.create_task(poller.run()), poller.close, GRACE_SECONDS / 2
            )
        log.info("@%s is running in %s mode, with HTTP on port %d", site.username, settings.bot_mode, port)
        yield App(backend, database, sender, port)


def _schedule(backend: Backend, queues: Queues, catch_up: CatchUp) -> Schedule:
    rests: dict[Job, float] = {queues.drop_applied: 0.1}
    before: dict[Job, Job] = {}
    punctual, patient = (Ration(lambda: backend.runner.stored_at, backend.clock) for _ in range(2))
    rations: dict[Job, Ration] = {}
    for job, timing in JOBS.items():
        rests[bound := partial(job, backend)] = timing.rest
        rations[bound] = punctual if timing.punctual else patient
        if not timing.at_any_time:
            before[bound] = catch_up.wait
    return Schedule(rests, before, rations)


@asynccontextmanager
async def _loops() -> AsyncIterator[asyncio.TaskGroup]:
    try:
        async with asyncio.TaskGroup() as group:
            yield group
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from failures.exceptions[0].__cause__


async def _finish(loop: asyncio.Task[Any], close: Callable[[], None], seconds: float = GRACE_SECONDS) -> None:
    close()
    await asyncio.wait([loop], timeout=seconds)
    loop.cancel()
