"""Applying an update exactly once: its move, its replies and its id are stored together."""

import logging
import time
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from math import inf
from typing import Protocol

from wordgames import metrics
from wordgames.clock import Clock
from wordgames.delivery.incoming.flood import Admission, FloodLimit
from wordgames.delivery.outgoing.sender import Sender
from wordgames.delivery.replies import Reply
from wordgames.delivery.runner import AlreadyAppliedError, Runner, Work
from wordgames.delivery.updates import Incoming
from wordgames.fairness import bills
from wordgames.fairness.allowances import Allowances
from wordgames.model.messages import Address
from wordgames.storage.machinery.database import DatabaseBusyError, DatabaseDownError, Transaction

log = logging.getLogger(__name__)

# What a plain move costs. The flood limit has counted that already.
PLAIN_COST = 1.5


class Interest(Enum):
    NONE = auto()
    # Chatter, unless the state of the chat's game makes it a move.
    MAYBE = auto()
    SURE = auto()


class Trouble(Enum):
    FLOOD = auto()
    FAILURE = auto()


class Handlers(Protocol):
    """What the layers above do with updates."""

    def interest(self, update: Incoming) -> Interest:
        """At a glance, without the database."""

    async def may_count(self, db: Transaction, update: Incoming) -> bool:
        """For an update of Interest.MAYBE: False if it is chatter. Only reads."""

    async def prepare(self, update: Incoming) -> Work:
        """Whatever has to be asked of Telegram is asked here, before a connection is taken."""

    async def notice(self, db: Transaction, update: Incoming, trouble: Trouble) -> Reply | None:
        """What the sender is told of an update that was no move."""


@dataclass(frozen=True)
class Admitted:
    update: Incoming
    chat: Address
    interest: Interest
    # Its place in the order of arrival.
    number: int
    flooding: bool = False
    started: float = field(default_factory=time.perf_counter)


class Inbox:
    def __init__(self, handlers: Handlers, runner: Runner, sender: Sender, clock: Clock) -> None:
        self._handlers = handlers
        self._runner = runner
        self._sender = sender
        self._clock = clock
        self._flood = FloodLimit(clock().timestamp())
        self._allowances = Allowances(clock)
        # How often updates could not be fetched or saved.
        self.outages = 0
        # How many updates have come, of any kind.
        self.arrivals = 0
        self._earliest = inf

    def outage(self) -> None:
        self.outages += 1
        self._flood.outage(self._clock().timestamp())

    def take_earliest(self) -> float:
        """The date of the oldest message that has come since the last call."""
        earliest, self._earliest = self._earliest, inf
        return earliest

    def admit(self, update: Incoming, *, live: bool = True) -> Admitted | None:
        """None for chatter and for a flood. It touches no database."""
        self.arrivals += 1
        self._earliest = min(self._earliest, update.written or inf)
        interest = self._handlers.interest(update) if update.chat else Interest.NONE
        if not update.chat or interest is Interest.NONE:
            metrics.UPDATES.labels("ignored").inc()
            return None
        admission = Admission.PASS
        if live and interest is Interest.SURE and update.user_id and (update.written or update.query_id):
            now, tap = update.arrived.timestamp(), bool(update.query_id)
            admission = self._flood.judge(update.user_id, now, update.written, tap=tap)
        if admission is Admission.DROP:
            metrics.UPDATES.labels("flood").inc()
            return None
        return Admitted(update, update.chat, interest, self.arrivals, flooding=admission is Admission.WARN)

    async def is_chatter(self, admitted: Admitted) -> bool:
        with bills.billing(admitted.chat.chat_id):
            async with self._runner.connection() as db:
                return not await self._handlers.may_count(db, admitted.update)

    async def apply(self, admitted: Admitted) -> None:
        """Once this returns, the update may be acknowledged. After DatabaseDownError it must come again."""
        payer = self._payer(admitted)
        if payer and self._allowances.wait(payer):
            if self._flood.stop(payer, self._clock().timestamp()) is Admission.DROP:
                metrics.UPDATES.labels("flood").inc()
                return
            admitted = replace(admitted, flooding=True)
        with bills.billing(admitted.chat.chat_id) as bill:
            await self._apply(admitted)
        if payer and bill.cost > PLAIN_COST:
            self._allowances.spend(payer, bill.cost - PLAIN_COST)

    def _payer(self, admitted: Admitted) -> int | None:
        """Nobody pays for a backlog, or for what may be chatter."""
        update = admitted.update
        if admitted.interest is not Interest.SURE or not (update.written or update.query_id):
            return None
        live = self._flood.is_live(update.written or update.arrived.timestamp(), self._clock().timestamp())
        return update.user_id if live else None

    async def _apply(self, admitted: Admitted) -> None:
        try:
            outcome, reply = await self._outcome(admitted)
        except DatabaseDownError as error:
            metrics.UPDATES.labels("deferred").inc()
            if not isinstance(error, DatabaseBusyError):
                self.outage()
            raise
        if query_id := admitted.update.query_id:
            self._sender.toast(query_id, reply.toast if reply else "")
        metrics.UPDATES.labels(outcome).inc()
        metrics.UPDATE_SECONDS.observe(time.perf_counter() - admitted.started)

    async def _outcome(self, admitted: Admitted) -> tuple[str, Reply | None]:
        if admitted.flooding:
            return "flood", await self._tell(admitted, Trouble.FLOOD)
        try:
            reply = await self._run(admitted, await self._handlers.prepare(admitted.update))
            return "applied" if reply else "ignored", reply
        except AlreadyAppliedError:
            return "repeated", None
        except DatabaseDownError:
            raise
        except Exception:
            # Left unacknowledged, it would come back for ever and block its chat.
            log.exception("Update %d failed and was rolled back", admitted.update.id)
        return "failed", await self._tell(admitted, Trouble.FAILURE)

    async def _tell(self, admitted: Admitted, trouble: Trouble) -> Reply | None:
        try:
            return await self._run(admitted, lambda db: self._handlers.notice(db, admitted.update, trouble))
        except DatabaseDownError:
            raise
        except AlreadyAppliedError:
            pass
        except Exception:
            log.exception("The sender of update %d could not be told", admitted.update.id)
        return None

    async def _run(self, admitted: Admitted, work: Work) -> Reply | None:
        return await self._runner.run(admitted.chat, work, admitted.update)
