import asyncio
import re
import threading
from io import BytesIO
from itertools import product

import pytest
from PIL import Image, ImageColor

from tests.support.chat import GRID, edit_lists, fillword, win, wordle
from tests.support.world import WORDLE_DAY
from wordgames.demo import faults
from wordgames.engine.daily import Streak
from wordgames.engine.fillword import Fillword
from wordgames.model.account import Player
from wordgames.model.standings import Tally
from wordgames.services.standings import Statistics
from wordgames.views import pictures
from wordgames.views.pictures import canvas, solution
from wordgames.views.site import Site
from wordgames.views.standings import statistics


def opened(png):
    return Image.open(BytesIO(png)).convert("RGB")


def folded(message):
    return re.search("<blockquote expandable>(.*)</blockquote>", message.html, re.DOTALL)[1].splitlines()


async def test_a_finished_fillword_is_one_picture_with_its_definitions_folded(world):
    player = world.player()
    await fillword(player)
    result = await player.win()
    assert opened(result.photo).width == canvas.WIDTH
    assert "+10 points" in result.text
    assert player.button("Share")
    assert player.button("Report")
    definitions = world.dictionaries.lexicons["en"].definitions
    assert folded(result)[3] == f"<b>CAKE</b> →↓← — {definitions['cake']}"


async def test_a_result_spells_yo_and_any_definitions_fit_the_caption_as_text(world):
    words = ("елка", "река", "гора", "море")
    await edit_lists(
        world, "ru", definitions=dict.fromkeys(words, "<b>&😀" * 200), spellings={"елка": "ёлка"}
    )
    player = world.player(language="ru")
    await player.say("/fillword easy")
    await player.rig(Fillword("елреакакгомоарер", GRID.paths, theme="<i> & " + "я" * 54))
    result = await player.give_up()
    assert result.photo
    assert "<i> & яяя" in result.text
    assert "ЁЛКА →↓← — <b>&😀" in result.text
    assert len(folded(result)) == 4


async def test_the_text_arrives_if_the_picture_cannot_be_sent_or_drawn(world, monkeypatch, caplog):
    player = world.player()
    await fillword(player)
    world.telegram.fail("sendPhoto", faults.error(400, "Bad Request: IMAGE_PROCESS_FAILED"))
    refused = await player.give_up()
    await fillword(player)
    monkeypatch.setattr(solution, "draw", None)
    broken = await player.give_up()
    for result in (refused, broken):
        assert result.photo is None
        assert "STOP →↓←" in result.text
        assert player.button("Play again", result)
    assert "only its text is sent" in caplog.text
    caplog.clear()


async def test_drawing_holds_up_nobodys_move(world, monkeypatch):
    started, released, draw = threading.Event(), threading.Event(), pictures.draw
    monkeypatch.setattr(pictures, "draw", lambda job: (started.set(), released.wait(20), draw(job))[-1])
    viewer, other = world.player(), world.player()
    await wordle(other, "plant")
    viewer.user.send("/stats", date=world.clock())
    await asyncio.to_thread(started.wait, 10)
    other.user.send("crane", date=world.clock())
    await other.user.until(lambda: "5 guesses left" in other.last.text)
    assert viewer.user.messages == []
    released.set()
    await world.settle()
    assert viewer.user.messages[0].photo


async def test_the_card_holds_the_players_figures_and_no_hidden_name(world, monkeypatch):
    drawn, draw = [], pictures.draw
    monkeypatch.setattr(pictures, "draw", lambda job: drawn.append(job["facts"]) or draw(job))
    player = world.player("Ann")
    await win(player, "/daily")
    await player.say("/wordle 4")
    await player.give_up()
    card = await player.say("/stats")
    assert card.photo
    assert "75 points, rank 1" in card.text
    facts = drawn[-1]
    assert [value for value, _ in facts["figures"]] == ["2", "50%", "1", "1"]
    assert (facts["name"], facts["wins"], facts["days"][-2:]) == (
        "Ann",
        [1, 0, 0, 0, 0, 0],
        [(24, None), (25, True)],
    )
    await player.tap("sw:anonymous:1")
    await player.say("/stats")
    assert drawn[-1]["name"] == ""


def test_figures_that_are_too_long_for_a_caption_follow_the_card():
    ways = product(("", "daily", "archive"), ("wordle", "fillword"), (4, 5, 6), range(1, 7))
    tallies = [Tally(slot or kind, kind, size, True, effort, 10**15) for slot, kind, size, effort in ways]
    day = WORDLE_DAY.date()
    figures = Statistics(tallies, Streak(1, 1), None, {}, 0, day)
    card, page = statistics.messages(figures, Player(1, "Ann", "en", day), day, Site("bot"))
    assert (bool(card.job), page.job) == (True, None)
    assert len(card.text) < pictures.CAPTION_LENGTH
    assert "Streak: 1" in page.text


def test_a_ribbon_joins_the_cells_of_one_word_and_a_gap_parts_two():
    words = [GRID.spell(path).upper() for path in GRID.paths]
    picture = opened(solution.draw("Title", 4, words, GRID.paths))
    # Across the top row, a little above its letters: S T | L I.
    between = [picture.getpixel((x, 130)) for x in (189, 360, 531)]
    assert [it == ImageColor.getrgb(canvas.PAPER) for it in between] == [False, True, False]
    assert between[0] != between[2]


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        *(
            (name, "Marta")
            for name in ("ℳarta", "𝓜𝓪𝓻𝓽𝓪", "Ｍａｒｔａ", "🅼arta", "🅜arta", "🇲arta", "Marta 🇪🇸🌸")
        ),
        ("Ёж 😀 Zoe\u0308", "Ёж Zoë"),
        ("Agent 𝟘𝟘𝟟", "Agent 007"),
        *((name, "") for name in ("Zoë 李", "שרה", "Ꮇarta", "Ann ٣")),
    ],
)
def test_a_name_is_drawn_with_all_its_letters_or_not_at_all(name, drawn):
    assert canvas.legible(name) == drawn


def test_text_stays_within_its_width():
    sheet = canvas.Canvas(60)
    sheet.text(canvas.WIDTH // 2, 30, "Щ" * 60, 48, width=400)
    left, _, right, _ = opened(sheet.png()).point(lambda value: 255 - value).getbbox()
    assert 300 < right - left <= 400
