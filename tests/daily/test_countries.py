"""A country in place of a time zone, and the way on from a city that names none."""

import pytest

from tests.support.chat import buttons
from tests.support.world import WORDLE_DAY
from wordgames.bot.typed.zones import read_zone
from wordgames.i18n import catalogued
from wordgames.model.account import Player
from wordgames.views.daily import own_day


@pytest.mark.parametrize(
    ("typed", "zones"),
    [
        ("Germany", "Europe/Berlin"),
        ("deutschland.", "Europe/Berlin"),
        ("Österreich", "Europe/Vienna"),
        ("Беларусь", "Europe/Minsk"),
        ("peru", "America/Lima"),
        ("Argentina", "America/Argentina/Buenos_Aires"),
        ("España", ["Atlantic/Canary", "Europe/Madrid"]),
        ("EST", None),
        ("no", None),
        ("Europe", None),
    ],
)
def test_a_country_gives_its_one_zone_or_a_choice(typed, zones):
    assert read_zone(typed, WORDLE_DAY) == zones


@pytest.mark.parametrize("typed", ["United States", "Estados Unidos", "USA", "U.S."])
def test_zones_that_always_agree_are_one_choice(typed):
    zones = set(read_zone(typed, WORDLE_DAY))
    assert {"America/Los_Angeles", "America/Chicago", "America/New_York", "America/Phoenix"} <= zones
    assert "America/Detroit" not in zones


@pytest.mark.parametrize("language", catalogued())
@pytest.mark.parametrize(("command", "day_zone"), [("/timezone", "Europe/Madrid"), ("/remind", None)])
async def test_an_unknown_city_leads_on_to_the_clocks_and_the_country(world, language, command, day_zone):
    player = world.player(language=language)
    question = await player.say(command)
    again = await player.say("Barcelona")
    assert again.text != question.text
    assert len(buttons(again)) == len(buttons(question))
    choice = await player.say("Spain")
    assert [it["text"][:3] for it in buttons(choice)[:-1]] == ["12:", "13:"]
    await player.press("13:")
    assert await world.sql("SELECT zone, day_zone FROM players") == [("Europe/Madrid", day_zone)]


async def test_a_forged_zone_changes_nothing(world):
    player = world.player()
    await player.say("/remind")
    await player.tap("zone:../etc")
    assert "What time is it" in player.last.text
    assert await world.sql("SELECT zone FROM players") == [(None,)]


async def test_a_place_with_an_ampersand_is_sent_as_text(world):
    player = world.player()
    assert "(Wallis & Futuna)" in (await player.say("/timezone Pacific/Wallis")).text
    assert "(Wallis &amp; Futuna)" in own_day._state(Player(1, "", "en", None, day_zone="Pacific/Wallis"))
