"""Where a request finds the rest of the bot."""

from aiohttp import web

from wordgames.backend import Backend

BACKEND = web.AppKey("backend", Backend)
