"""The pages' scripts and styles, compressed once and served from memory."""

import gzip
import hashlib
from functools import cache
from pathlib import Path

from aiohttp import web

_FOLDER = Path(__file__).parent / "static"
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}

routes = web.RouteTableDef()


@cache
def _files() -> dict[str, bytes]:
    paths = sorted(path for path in _FOLDER.rglob("*") if path.suffix in _TYPES)
    return {path.relative_to(_FOLDER).as_posix(): path.read_bytes() for path in paths}


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(_files()[name])


@cache
def _version() -> str:
    return hashlib.sha256(repr(_files()).encode()).hexdigest()[:12]


def address() -> str:
    """Of the folder, relative to a page. It changes with any file, so a browser may keep them for good."""
    return f"static/{_version()}"


def modules(without: str) -> list[str]:
    """Every module that runs, outside that folder."""
    left_out = (f"{without}/", "too-old.js", "app/shapes.js")
    return [name for name in _files() if name.endswith(".js") and not name.startswith(left_out)]


@routes.get("/static/{version}/{name:.+}")
async def serve(request: web.Request) -> web.Response:
    name = request.match_info["name"]
    if name not in _files():
        raise web.HTTPNotFound
    # During a deploy, a replica may be asked for the files of another release.
    ours = request.match_info["version"] == _version()
    headers = {
        "Cache-Control": "max-age=31536000, immutable" if ours else "no-store",
        "Vary": "Accept-Encoding",
    }
    body = _files()[name]
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = _compressed(name), "gzip"
    return web.Response(body=body, content_type=_TYPES[Path(name).suffix], charset="utf-8", headers=headers)
