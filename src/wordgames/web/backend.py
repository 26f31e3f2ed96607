"""What the pages and their APIs work with."""

from collections.abc import Callable
from dataclasses import dataclass

from aiohttp import web

from wordgames.clock import Clock
from wordgames.services.dictionaries import Dictionaries
from wordgames.storage.database import Database
from wordgames.views.site import Site


@dataclass(frozen=True)
class Backend:
    """Call `wake_sender` after committing to the outbox."""

    database: Database
    dictionaries: Dictionaries
    site: Site
    clock: Clock
    token: str
    wake_sender: Callable[[], None]


BACKEND = web.AppKey("backend", Backend)
