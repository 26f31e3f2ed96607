"""The routes of the bot's HTTP server."""

from pathlib import Path

from aiohttp import web

from wordgames.backend import Backend
from wordgames.delivery.flood import FloodLimit
from wordgames.web import fillword, miniapp, practice, turns
from wordgames.web.backend import BACKEND
from wordgames.web.bodies import MAX_BODY


def build_web_app(backend: Backend) -> web.Application:
    app = web.Application(client_max_size=MAX_BODY)
    app[BACKEND] = backend
    app[turns.FLOOD] = FloodLimit(backend.clock().timestamp())
    app.add_routes([*practice.routes, *miniapp.routes, *fillword.routes])
    app.router.add_static("/static", Path(__file__).parent / "static")
    app.on_response_prepare.append(_add_headers)
    return app


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    # Static files are revalidated, so that after a deploy no page meets an older script.
    response.headers["Cache-Control"] = "no-cache" if request.path.startswith("/static/") else "no-store"
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
