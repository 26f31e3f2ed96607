"""The limits that every route is under, with no line of its own.

A client who asks for more than any page does is slowed down, and then refused. The slow lanes are shared,
so many such clients together take no more than one. All who are not signed in count as one for that, route
by route: made-up addresses win a larger part of a lane, and no more of the bot.
"""

import asyncio
from collections import defaultdict
from collections.abc import Hashable
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address
from math import ceil

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from wordgames.clock import Clock
from wordgames.delivery.incoming import webhook
from wordgames.fairness import bills
from wordgames.fairness.allowances import Allowances
from wordgames.fairness.lines import Line, TooManyError
from wordgames.web.auth import caller
from wordgames.web.connections import CONNECTIONS

HEALTH = "/healthz"
# The least that a request costs, where that is not 1.
PRICES = {"/static/{version}/{name}": 0.05, "/app": 3, "/practice": 3}
# What passes with no wait.
USUAL_BURST, USUAL_PER_SECOND = 40, 2
LANE_PER_SECOND = 60
# How many requests may wait in a lane, and how many of one client: a page asks for all its scripts at once.
LANE_LENGTH, LANE_LENGTH_EACH = 1000, 200
# A refusal takes so long, or a client that asks again at once would keep the bot busy refusing.
REFUSAL_SECONDS = 0.5


class Limits:
    def __init__(self, clock: Clock, webhook_secret: str | None) -> None:
        self._secret = webhook_secret
        self._allowed = Allowances(clock)
        self._usual = Allowances(clock, USUAL_BURST, USUAL_PER_SECOND)
        self._lanes: defaultdict[str | None, Line] = defaultdict(lambda: Line(1, LANE_LENGTH_EACH))

    async def serve(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        resource = request.match_info.route.resource
        route, connections = resource.canonical if resource else "", request.app[CONNECTIONS]
        if route == webhook.PATH and webhook.is_genuine(request, self._secret):
            with connections.at_work(request.protocol, None):
                return await handler(request)
        player_id = _player(request)
        client = (player_id,) if player_id else (address_of(request), route)
        with connections.at_work(request.protocol, client), bills.billing(client) as bill:
            try:
                return await self._within_limits(request, handler, bill, route, player_id)
            except TooManyError:
                refusal = web.HTTPTooManyRequests(text="Too many requests. Wait a few seconds.")
                refusal.headers["Retry-After"] = str(ceil(self._allowed.wait(client)) + 1)
            except web.HTTPTooManyRequests as error:
                refusal = error
            await asyncio.sleep(REFUSAL_SECONDS)
            raise refusal

    async def _within_limits(
        self, request: web.Request, handler: Handler, bill: bills.Bill, route: str, player_id: int | None
    ) -> web.StreamResponse:
        price, sharer = PRICES.get(route, 1), player_id or route
        # Whatever watches the bot's health must not take a refusal for a failure.
        if route != HEALTH and self._allowed.wait(bill.client):
            raise TooManyError
        self._allowed.spend(bill.client, price)
        if self._usual.covers(sharer, price):
            self._usual.spend(sharer, price)
        else:
            await self._slow_down(self._lanes[None if player_id else route], sharer, price)
        try:
            response = await handler(request)
        except web.HTTPException:
            self._settle(bill, sharer, price)
            raise
        # What a stream has cost over its whole life is no burst.
        if not response.prepared:
            self._settle(bill, sharer, price)
        return response

    async def _slow_down(self, lane: Line, sharer: Hashable, price: float) -> None:
        if lane.waiting >= LANE_LENGTH:
            raise TooManyError
        async with lane:
            await asyncio.sleep(self._usual.overdraft(sharer, price) / LANE_PER_SECOND)

    def _settle(self, bill: bills.Bill, sharer: Hashable, paid: float) -> None:
        if bill.cost > paid:
            self._allowed.spend(bill.client, bill.cost - paid)
            self._usual.spend(sharer, bill.cost - paid)


def limiting(clock: Clock, webhook_secret: str | None) -> Middleware:
    """Telegram's own requests are under the chat's limits instead."""
    limits = Limits(clock, webhook_secret)

    @web.middleware
    async def limit(request: web.Request, handler: Handler) -> web.StreamResponse:
        return await limits.serve(request, handler)

    return limit


def _player(request: web.Request) -> int | None:
    if "Authorization" in request.headers:
        with suppress(web.HTTPUnauthorized):
            return caller(request).id
    return None


def address_of(request: web.Request) -> str:
    forwarded = request.headers.getall("X-Forwarded-For", [""])[-1].rpartition(",")[2]
    return _address(request.remote or "", forwarded.strip()[:64])


@lru_cache(maxsize=1024)
def _address(peer: str, forwarded: str) -> str:
    """Only a peer on a private network can be our proxy, and only the last address is its word."""
    try:
        address = ip_address(peer)
        if not address.is_global and forwarded:
            address = ip_address(forwarded)
    except ValueError:
        return peer
    if isinstance(address, IPv6Address):
        # One subscriber has a whole network of these.
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)
