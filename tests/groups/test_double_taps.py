"""Every button of a group, tapped twice on one spot."""

from dataclasses import replace

from tests.support.chat import GRID
from tests.support.crawler import crawling
from tests.support.groups import MISSES
from tests.support.world import jobs_by_hand
from wordgames.engine.shared import Hunt
from wordgames.views.groups.settings import admin_commands


@jobs_by_hand
async def test_a_double_tap_on_any_button_stores_what_one_tap_does(club, monkeypatch):
    ann, *_ = club
    async with crawling(ann, club.group, monkeypatch) as crawler:
        await club.fillword(ann)
        await club.rig(Hunt(replace(GRID, extras=("tops", "spot", "pots"))))
        crawler.look_at([await club.say(ann, "/board")])
        await ann.press("Yes", await club.say(ann, "/giveup"))
        for command in ("/help", "/board"):
            crawler.look_at([await club.say(ann, command)])
        await club.wordle(ann)
        for command in [*admin_commands(), *(f"guess {word}" for word in MISSES[:6])]:
            crawler.look_at([await club.say(ann, f"/{command}")])
        await crawler.crawl()
    assert crawler.faults == []
    assert {"go:wordle:", "hint:N", "gs:hour", "gr:N", "✋ Join", "🏳️ Yes, give up"} <= crawler.tapped
