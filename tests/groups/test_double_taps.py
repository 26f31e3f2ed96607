"""Every screen of a group, under a hurried finger and a stray word."""

from dataclasses import replace
from functools import partial

from tests.support.chat import GRID
from tests.support.crawler import crawling
from tests.support.groups import MISSES
from tests.support.quick import takes_long
from wordgames.views.groups.settings import admin_commands


@takes_long
async def test_no_screen_loses_anything_to_a_second_tap_or_a_stray_reply(club, monkeypatch):
    ann, bob, _ = club
    say = partial(club.say, ann)
    async with crawling(
        ann, club.group, monkeypatch, lambda it: club.say(bob, "moist", reply_to=it)
    ) as crawler:
        await club.fillword(ann)
        await club.rig(replace(GRID, extras=("tops", "spot", "pots")))
        await crawler.visit("/board", "/hint", "/giveup", say=say)
        await club.world.sql("UPDATE group_rounds SET ended_at = started_at")
        await crawler.visit("/help", "/board", say=say)
        await club.wordle(ann)
        commands = [*admin_commands(), "stats", *(f"guess {word}" for word in MISSES[:6])]
        await crawler.visit(*(f"/{command}" for command in commands), say=say)
        await crawler.crawl()
    assert crawler.faults == []
    assert {"go:wordle:", "hint:N", "gs:hour", "gr:N", "✋ Join", "🏳️ Yes, give up"} <= crawler.tapped
    assert crawler.taken
    assert [text for text, *_ in crawler.taken if "Reply to this message with a word" not in text] == []
