"""Every screen of the private chat, under a hurried finger and a stray word."""

import re
from dataclasses import replace
from datetime import timedelta

import pytest

from tests.support.chat import GRID, following, win
from tests.support.crawler import crawling
from tests.support.quick import needs_processes
from tests.support.world import ADMIN
from wordgames.views.menu import commands

GUESS = "moist"
ON_A_BOARD = {"ask", "rules", "replace", "themed", "skip", "swap"}
TO_ANOTHER_GAME = tuple(
    f"go:{it}:" for it in ("wordle", "fillword", "daily", "archive", "challenge", "duel", "solve")
)


def may_take(text, kinds, tables):
    """Whether a word may change these tables, judged by what the screen looks like alone."""
    if tables != {"rounds"}:
        return "Type " in text or "data is erased" in text
    if ON_A_BOARD & {it.split(":")[0] for it in kinds}:
        return True
    return not re.search(r"\?(?!start=| Tap its letters)|Type |Choose ", text) and not any(
        it.startswith(TO_ANOTHER_GAME) for it in kinds
    )


@pytest.fixture
async def crawler(world, monkeypatch):
    player = world.player(user_id=ADMIN)
    async with crawling(player, player.user, monkeypatch, lambda _screen: player.say(GUESS)) as crawler:
        yield crawler


@needs_processes
async def test_no_screen_loses_anything_to_a_second_tap_or_a_stray_word(world, crawler):
    player, friend = crawler.player, world.player()
    invitation = following(await player.say("/league new Club"))
    await friend.say(invitation)
    # Typed, since the clock stands still and a tap would come too soon.
    await friend.say("yes")
    await crawler.visit("/wordle 5", invitation, "/league new", "/league new Solo")
    await friend.say("/league new")
    await crawler.visit(following(await friend.say("Other club")))
    links = [following(await friend.say(f"/challenge {word}")) for word in ("plant", "crane")]
    await win(friend, "/daily")
    duel = following(await friend.say("/duel"))
    await win(friend, duel)
    await crawler.visit(duel)
    await crawler.visit((await player.game()).answer)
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
    assert [it for it in crawler.taken if not may_take(*it)] == []
    assert {"rounds", "feedback", "circles", "duels"} <= {it for *_, tables in crawler.taken for it in tables}
    reached = {
        "go:fillword:hard",
        "hint:N",
        "duel:table",
        "duel:rematch",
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
