"""What the chat, the pages and the jobs all work with."""

from dataclasses import dataclass

from wordgames.clock import Clock
from wordgames.delivery.runner import Runner
from wordgames.delivery.telegram import Telegram
from wordgames.services.coach.coaching import Coaching
from wordgames.services.dictionaries import Dictionaries
from wordgames.views.site import Site


@dataclass
class Backend:
    """Read `dictionaries` anew for each turn: they may be replaced while the bot runs."""

    runner: Runner
    telegram: Telegram
    dictionaries: Dictionaries
    coaching: Coaching
    site: Site
    clock: Clock
    token: str
