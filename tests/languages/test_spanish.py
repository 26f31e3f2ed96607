"""Accents and dates, as a reader of Spanish expects them."""

from dataclasses import replace
from datetime import date

import pytest

from tests.support.chat import GRID, on_sqlite
from tests.support.groups import Club
from tests.support.quick import needs_processes
from wordgames.i18n import speaking
from wordgames.views import text

# ÁREA is not hidden in it, and runs along these cells.
WITH_AREA, AREA = replace(GRID, letters="areapolmwocadtik"), (0, 1, 2, 3)


@pytest.mark.parametrize(
    ("language", "heading"),
    [("en", "December 2026"), ("ru", "декабрь 2026"), ("es", "diciembre de 2026"), ("de", "Dezember 2026")],
)
def test_a_months_heading(language, heading):
    with speaking(language):
        assert text.month(date(2026, 12, 1)) == heading


@on_sqlite
async def test_an_extra_word_gets_its_accent(world):
    ann = world.player(language="es")
    await ann.say("/fillword easy")
    await ann.rig(replace(WITH_AREA, selection=AREA))
    await ann.say("/board")
    assert "ÁREA" in await ann.press("Probar")
    await ann.rig(WITH_AREA)
    assert "ÁREA" in (await ann.say("area")).text


@on_sqlite
async def test_a_groups_extra_words_get_their_accents(world):
    ann, *_ = club = Club(world, language="es")
    await club.say(ann, "/fillword easy")
    await club.rig(replace(WITH_AREA, extras=("area",)))
    assert "ÁREA" in (await club.say(ann, "/board")).text


@on_sqlite
@needs_processes
async def test_the_solver_names_words_with_their_accents(world):
    ann = world.player(language="es")
    await ann.say("/solve 5")
    advice = await ann.say("lapis ggggb")
    assert "LÁPIZ" in advice.text
    assert "LAPIZ" not in advice.text
