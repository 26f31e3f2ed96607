"""The Mini App's page."""

from urllib.parse import urlsplit

from aiohttp import web

from wordgames.i18n import catalogued, interface_languages, speaking
from wordgames.web.backend import BACKEND
from wordgames.web.coach import lessons
from wordgames.web.pages import language_of, page
from wordgames.web.wording import app_wording

_LOOPBACK = ("127.0.0.1", "localhost")

routes = web.RouteTableDef()


@routes.get("/app")
async def show(request: web.Request) -> web.Response:
    """Carries every language: the player's is not known before the page has called the API."""
    site, dictionaries = request.app[BACKEND].site, request.app[BACKEND].dictionaries
    framers = ["https://*.telegram.org"]
    if urlsplit(site.public_url or "").hostname in _LOOPBACK:
        framers += [f"http://{host}:*" for host in _LOOPBACK]
    wording = {language: app_wording(language) for language in catalogued()}
    setup = {
        "bot": site.link(),
        "wording": wording,
        "lessons": {
            code: lessons.example(it)
            for code, it in dictionaries.known.items()
            if code in wording and it.lessons
        },
    }
    language = language_of(request, interface_languages(dictionaries.languages))
    with speaking(language):
        return page(
            "app", {"title": wording[language]["title"]}, setup, {"frame-ancestors": " ".join(framers)}
        )
