"""Filling in a page's template, and the policy that it is served under."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from html import escape
from pathlib import Path
from string import Template

from aiohttp import web
from babel import negotiate_locale

from wordgames.delivery.telegram import Json
from wordgames.i18n import spoken
from wordgames.web import assets

_POLICY = {
    "default-src": "'none'",
    "script-src": "'self'",
    "style-src": "'self'",
    "img-src": "'self'",
    "connect-src": "'self'",
    "base-uri": "'none'",
    "form-action": "'none'",
    "frame-ancestors": "'none'",
}


@cache
def _template(name: str) -> Template:
    return Template((Path(__file__).parent / "templates" / name).read_text(encoding="utf-8"))


def language_of(request: web.Request, offered: Sequence[str]) -> str:
    """`?lang=`, else the first of the browser's languages that is offered, else the first offered."""
    tags = [request.query.get("lang", ""), *request.headers.get("Accept-Language", "").split(",")]
    wanted = [tag.partition(";")[0].strip().lower() for tag in tags]
    return negotiate_locale(wanted, offered, sep="-") or offered[0]


def page(name: str, texts: Mapping[str, str], setup: Json, policy: Mapping[str, str] = {}) -> web.Response:
    """`texts` fill the template's blanks, the page's script reads `setup`, and `policy` amends the CSP."""
    # Named up front, the scripts load together instead of each after the one that imports it.
    scripts = assets.modules(without="practice" if name == "app" else "app")
    html = _template(f"{name}.html").substitute(
        {key: escape(text) for key, text in texts.items()},
        language=spoken(),
        static=assets.address(),
        preloads="".join(f'<link rel="modulepreload" href="{assets.address()}/{it}">' for it in scripts),
        setup=json.dumps(setup, ensure_ascii=False).replace("<", "\\u003c"),
    )
    directives = "; ".join(f"{kind} {sources}" for kind, sources in {**_POLICY, **policy}.items())
    response = web.Response(
        text=html, content_type="text/html", headers={"Content-Security-Policy": directives}
    )
    response.enable_compression()
    return response
