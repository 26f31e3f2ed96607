"""What is particular to German: typed dates and times, and nouns with capitals."""

from datetime import UTC, date, datetime, time

import pytest

from tests.support.chat import on_sqlite
from wordgames.bot.typed.dates import read_date
from wordgames.bot.typed.zones import read_clock, read_zone

WEDNESDAY = date(2026, 12, 30)


@pytest.mark.parametrize(
    ("typed", "month", "day"),
    [
        ("gestern", 12, 29),
        ("Vorgestern", 12, 28),
        ("vor 3 Tagen", 12, 27),
        ("letzten Mittwoch", 12, 23),
        ("am Sonntag", 12, 27),
        ("Freitag, den 25. Dezember", 12, 25),
        ("vom 3. März 2026", 3, 3),
        ("5.11.", 11, 5),
    ],
)
def test_a_date_is_read(typed, month, day):
    assert read_date(typed, WEDNESDAY) == date(2026, month, day)


@pytest.mark.parametrize(
    ("typed", "clock"), [("18 Uhr", time(18)), ("8.30 Uhr", time(8, 30)), ("14:30h", time(14, 30))]
)
def test_a_time_of_day_is_read(typed, clock):
    assert read_clock(typed) == clock


@pytest.mark.parametrize(
    ("typed", "zone"),
    [("Berlin", "Europe/Berlin"), ("Wien", "Europe/Vienna"), ("Zürich", "Europe/Zurich"), ("13:00 Uhr", 60)],
)
def test_a_zone_is_read(typed, zone):
    assert read_zone(typed, datetime(2026, 12, 30, 12, tzinfo=UTC)) == zone


@on_sqlite
async def test_the_menu_keeps_the_capitals_of_nouns(world):
    player = world.player(language="de")
    await player.say("/start")
    await player.press("Mehr Spiele")
    assert "Wordle: Errate das Wort in sechs Versuchen." in player.last.text
