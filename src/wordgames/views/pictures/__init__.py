"""Pictures. A view names what to draw, and it is drawn when the message is sent."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from importlib import import_module

from wordgames.delivery.replies import View
from wordgames.delivery.telegram import Json
from wordgames.model.play.screens import INFORMATION

CAPTION_LENGTH = 1024

# One thread, so that a crowd's pictures take the memory of one, and share the fonts safely.
_painter = ThreadPoolExecutor(1, "pictures")


def illustrated(view: View, picture: str, **facts: object) -> View:
    """`picture` is a module of this package, whose `draw` takes the facts. The text becomes its caption."""
    caption = {"text": view.text, "keyboard": view.keyboard, "effect": view.effect, "silent": view.silent}
    return replace(view, job={"name": "picture", "picture": picture, "facts": facts, "view": caption})


def draw(job: Json) -> bytes:
    """Pillow is imported only now, so a bot that draws nothing spends no memory on it."""
    png: bytes = import_module(f"{__name__}.{job['picture']}").draw(**job["facts"])
    return png


async def render(job: Json) -> View:
    png = await asyncio.get_running_loop().run_in_executor(_painter, draw, job)
    return View(**job["view"], attachment=png, sort=INFORMATION)
