"""The routes of the bot's HTTP server."""

from aiohttp import web

from wordgames import metrics
from wordgames.backend import Backend
from wordgames.delivery.incoming.flood import FloodLimit
from wordgames.fairness import open_files
from wordgames.web import assets, miniapp
from wordgames.web.api import account, changes, coach, home, standings
from wordgames.web.api.daily import dailies
from wordgames.web.api.friends import circles, duels
from wordgames.web.api.play import playing, turns
from wordgames.web.backend import BACKEND
from wordgames.web.bodies import MAX_BODY
from wordgames.web.coach import practice
from wordgames.web.connections import CONNECTIONS, Connections
from wordgames.web.limits import limiting
from wordgames.web.streams import Streams


def build_web_app(backend: Backend, webhook_secret: str | None = None) -> web.Application:
    app = web.Application(client_max_size=MAX_BODY, middlewares=[limiting(backend.clock, webhook_secret)])
    app[CONNECTIONS] = Connections(open_files.http_connections())
    app[BACKEND] = backend
    app[turns.FLOOD] = FloodLimit(backend.clock().timestamp())
    app[changes.STREAMS] = streams = Streams(backend.runner)
    metrics.STREAMS.set_function(streams.__len__)
    app.on_shutdown.append(changes.close_streams)
    for module in (
        assets,
        practice,
        miniapp,
        home,
        changes,
        dailies,
        duels,
        playing,
        coach,
        standings,
        circles,
        account,
    ):
        app.add_routes(module.routes)
    app.on_response_prepare.append(_add_headers)
    return app


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
