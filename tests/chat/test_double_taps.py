"""Every button of the private chat, tapped twice on one spot."""

from dataclasses import replace
from datetime import timedelta

import pytest

from tests.support.chat import GRID, following, win
from tests.support.crawler import crawling
from tests.support.quick import needs_processes
from tests.support.world import ADMIN, jobs_by_hand
from wordgames.views.menu import commands


@pytest.fixture
async def crawler(world, monkeypatch):
    player = world.player(user_id=ADMIN)
    async with crawling(player, player.user, monkeypatch) as crawler:
        yield crawler


@jobs_by_hand
@needs_processes
async def test_a_double_tap_on_any_button_stores_what_one_tap_does(world, crawler):
    player, friend = crawler.player, world.player()
    await crawler.visit("/league new", "Club")
    await friend.say(following(player.last))
    await friend.press("Join")
    await friend.say("/league new")
    await crawler.visit(following(await friend.say("Other club")))
    links = [following(await friend.say(f"/challenge {word}")) for word in ("plant", "crane")]
    await win(friend, "/daily")
    for text in ("/feedback Hello", "/wordle 5", "qzqzq"):
        await friend.say(text)
    await friend.press("Suggest")
    await crawler.visit("/admin announce Hello", "/admin find Player")
    await crawler.visit(*(f"/{command}" for command in commands()), "qzqzq", "актер", "/wordle", "house")
    world.clock.set(world.clock() + timedelta(hours=12, minutes=30))
    await crawler.visit("/daily")
    world.clock.set(world.clock() + timedelta(hours=1))
    await crawler.visit("/board", "/daily 20.12", "/daily 21.12", *links, "plant", "/fillword easy")
    await player.rig(replace(GRID, extras=("tops", "spot", "pots"), selection=(4, 5, 6, 7)))
    crawler.seen = {kinds for kinds in crawler.seen if "check:N" not in kinds}
    await crawler.visit("/board", "/fillword hard themed", "/start")

    await crawler.crawl()
    assert crawler.faults == []
    reached = {
        "go:fillword:hard",
        "hint:N",
        "check:N",
        "rem:choose",
        "rem:set",
        "reveal:N",
        "skip:N",
        "day:N",
        "🗑 Yes, erase",
        "🏳️ Yes, give up",
    }
    assert reached | {"Yes, remove", "Yes, replace", "Yes, leave"} <= crawler.tapped


@jobs_by_hand
async def test_a_question_from_a_button_takes_no_yes_in_its_first_second(world, crawler):
    player, asked = crawler.player, world.clock() + timedelta(seconds=5)
    await crawler.tap(board := await player.say("/daily"), player.button("Give up", board), asked)
    for delay, still_open in [(0.9, True), (1.6, False)]:
        await crawler.tap(player.last, player.button("Yes"), asked + timedelta(seconds=delay))
        assert bool(await player.round("daily")) == still_open
