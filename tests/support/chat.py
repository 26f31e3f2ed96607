"""Reading the screen, and setting up known games."""

import re
from dataclasses import replace
from urllib.parse import parse_qs, urlsplit

import pytest

from wordgames.engine.fillword import Fillword
from wordgames.engine.wordle import Wordle

on_both = pytest.mark.parametrize("engine", ["sqlite", "postgres"])
on_postgres = pytest.mark.parametrize("engine", ["postgres"])
on_sqlite = pytest.mark.parametrize("engine", ["sqlite"])

# S T L I    The extras include TOPS, SPOT, POTS, MILE and POEM.
# P O E M
# W O C A
# D R E K
STOP, LIME, WORD, CAKE = (0, 1, 5, 4), (2, 3, 7, 6), (8, 9, 13, 12), (10, 11, 15, 14)
GRID = Fillword("stlipoemwocadrek", (STOP, LIME, WORD, CAKE))


def squares(colours):
    """`G-Y` as it is drawn."""
    return colours.translate(str.maketrans("GY-", "🟩🟨⬜"))


def rows(message):
    """The guesses on a Wordle's board, as (squares, word)."""
    found = re.findall(r"^([🟩🟨⬜🔶🔵]{4,6}) <code>(.+)</code>$", message.html, re.MULTILINE)
    return [(colours, word.replace(" ", "")) for colours, word in found]


def table(message):
    """The ranked lines of a leaderboard."""
    return re.findall(r"^\d+\. .*$", message.text, re.MULTILINE)


def buttons(message):
    return [button for row in message.keyboard for button in row]


def labels(message):
    return " | ".join(button["text"] for button in buttons(message))


def data_of(message, prefix):
    """The first callback data that starts so: a button in whichever language."""
    every = (button.get("callback_data", "") for button in buttons(message))
    return next(data for data in every if data.startswith(prefix))


def shared(message):
    """The `url` and `text` that the share button hands to Telegram."""
    (url,) = (it["url"] for it in buttons(message) if it.get("url", "").startswith("https://t.me/share/url?"))
    return {name: value for name, (value,) in parse_qs(urlsplit(url).query).items()}


def following(message):
    """What Telegram sends for someone who taps the link in the message."""
    return "/start " + re.search(r"https://t\.me/\w+\?start=([\w-]{1,64})$", message.text, re.MULTILINE)[1]


def in_russian(message):
    return bool(re.search("[а-я]{3}", message.text)) and not re.search(r"\b(the|you|is|a|to)\b", message.text)


async def wordle(player, answer):
    """Opens an ordinary Wordle with this answer, and returns its board."""
    board = await player.say(f"/wordle {len(answer)}")
    await player.rig(Wordle(answer, strict=(await player.game()).strict))
    return board


async def fillword(player):
    """Opens an ordinary Fillword on GRID, and returns its board."""
    await player.say("/fillword easy")
    await player.rig(GRID)
    return await player.say("/board")


async def win(player, command):
    await player.say(command)
    return await player.win()


async def awards(player):
    query = "SELECT points FROM awards WHERE player_id = :id ORDER BY awarded_at"
    return [points for (points,) in await player.world.sql(query, id=player.id)]


async def edit_lists(world, language, **lists):
    """Restarts the bot with other word lists."""
    lexicons = world.dictionaries.lexicons
    world.dictionaries = replace(
        world.dictionaries, lexicons=lexicons | {language: replace(lexicons[language], **lists)}
    )
    await world.restart()
