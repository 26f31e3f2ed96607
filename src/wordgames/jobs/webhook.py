"""Raising the alarm when Telegram cannot reach the webhook.

/healthz must not do it: a balancer would take every replica out, and so keep Telegram out for good.
"""

import logging
from collections.abc import Callable

from wordgames import metrics
from wordgames.backend import Backend
from wordgames.delivery import replies, startup
from wordgames.delivery.telegram import Json, TelegramError
from wordgames.i18n import speaking
from wordgames.jobs.schedule import Schedule
from wordgames.model.messages import Address
from wordgames.services.play.turn import language_of
from wordgames.views.admin.reports import cut_off

log = logging.getLogger(__name__)

REST_SECONDS = 60
# So many looks in a row must find a fault. A restart of the proxy is no reason for an alarm.
LOOKS = 3


class WebhookWatch:
    """`arrivals` tells how many updates have reached this replica."""

    def __init__(self, backend: Backend, url: str, arrivals: Callable[[], int]) -> None:
        self._backend = backend
        self._url = url
        self._arrivals = arrivals
        self._seen = arrivals()
        self._faults = 0
        self._told = False

    async def run(self) -> None:
        await Schedule({self.look: REST_SECONDS}).run()

    async def look(self) -> None:
        try:
            info = await self._backend.telegram.call("getWebhookInfo", patience=10)
        except TelegramError:
            return
        fault = self._fault(info)
        if self._faults >= LOOKS and not fault:
            log.info("The webhook no longer fails")
            self._told = False
        self._faults = self._faults + 1 if fault else 0
        metrics.WEBHOOK_CUT_OFF.set(self._faults >= LOOKS)
        if self._faults == LOOKS:
            log.error(fault)
        if self._faults >= LOOKS and not self._told:
            await self._tell_admins()

    def _fault(self, info: Json) -> str | None:
        before, self._seen = self._seen, self._arrivals()
        if before != self._seen:
            return None
        if info["url"] != self._url:
            return "The token's webhook has been deleted or replaced. Run `wordgames check`."
        if info["pending_update_count"] and startup.has_failed_lately(info):
            return startup.explain_failure(info)
        return None

    async def _tell_admins(self) -> None:
        async with self._backend.runner.connection() as db:
            messages = []
            for admin in self._backend.site.admins:
                if language := await language_of(db, admin):
                    with speaking(language):
                        messages.append((Address(admin), cut_off()))
            await replies.broadcast(db, messages, self._backend.clock())
        self._told = True
