"""A group's live card, its daily post, and results as they happen."""

from datetime import UTC, datetime

import pytest
from sqlalchemy import insert

from tests.support.chat import buttons, data_of, labels, on_both, squares, table, win
from tests.support.friends import fillword_in, live_in, look, on_card, opened, run_jobs, wordle_in
from tests.support.groups import Club, to_bot
from tests.support.quick import takes_long
from tests.support.world import ADMIN
from wordgames.jobs import groups as jobs
from wordgames.jobs.tidying import prune
from wordgames.services.friends import cards, circles, scoreboard
from wordgames.storage import tables


async def news(club, *more):
    """What the jobs send to the group."""
    before = len(club.group.messages)
    await run_jobs(club.world, *more)
    return club.group.messages[before:]


async def posts_at(club, day, hour):
    """Moves to that time of December, and returns the daily posts."""
    await run_jobs(club.world)
    club.world.clock.set(datetime(2026, 12, day, hour, tzinfo=UTC))
    return [it for it in await news(club, jobs.post_cards) if "week is over" not in it.text]


@on_both
@takes_long
async def test_a_finish_reaches_the_group_without_sound_or_letters_and_goes_on_the_card(club, world):
    ann, bob, cat = club
    card = await club.say(ann, "/daily")
    assert "Tap Join" in card.text
    for member in (ann, bob):
        assert "You have joined!" in await member.press("Join", card)
    assert "No result yet: Ann, Bob" in card.text
    assert "Tap Join" not in card.text

    await wordle_in(cat, 1)
    assert await news(club) == [], "Cat has not joined"
    await wordle_in(ann, 2)
    await world.player(user_id=ADMIN).say(f"/admin hide {ann.id}")
    [told] = await news(club)
    assert told.silent
    assert f"Ann ★★★★★ 2/6\n{squares('--GG-')}\n{squares('GGGGG')}" in told.text
    assert ("url" in buttons(told)[0], labels(told)) == (True, "▶️ Play | ✋ Join")

    await wordle_in(bob, 7, "ru")
    await fillword_in(ann, minutes=4, hints=1)
    assert await news(club) == [], "finishes within a minute share a message"
    for message in (told, card):
        assert "Bob ☆☆☆☆☆ not solved (Russian)" in message.text
        assert "Ann ★★★☆☆ 4:00, 1 hint" in message.text
        assert not any(it in message.text.lower() for it in ("plant", "crane", "книга", "stop", "cat"))
    assert table(card) == ["1. Ann — 8 ★", "2. Bob — 0 ★"]
    assert "streak: 1 day" in card.text

    world.clock.advance(minutes=1)
    await fillword_in(bob, minutes=30)
    [later] = await news(club)
    assert ("Bob" in later.text, "Ann" in later.text) == (True, False)
    assert "You have joined!" in await cat.press("Join", later)
    assert "2. Cat — 5 ★" in table(card)


async def test_only_the_newest_card_is_live_and_the_others_say_so(club, world):
    ann, bob, _ = club
    first = await on_card(club, [ann, bob])
    leave, month = data_of(first, "gc:0"), data_of(first, "gp:month")
    await wordle_in(bob, 3)
    await run_jobs(world)
    for _again in range(3):
        club.group.send(ann.user, to_bot("/daily"))
    await world.settle()
    *older, live = [it for it in club.group.messages if "📅" in it.text]
    assert first in older
    assert {(it.text, labels(it)) for it in older} == {
        ("📅 This card is out of date. The newest one is further down.", "")
    }
    await bob.tap(month, first)
    assert "out of date" in first.text
    assert "no longer show" in await bob.tap(leave, first)
    assert "Bob" not in first.text + live.text

    world.clock.advance(days=40)
    await world.run_job(prune)
    await wordle_in(ann, 4)
    await run_jobs(world)
    assert "February 3\n🟩 Wordle\nAnn ★★★☆☆ 4/6" in live.text


@takes_long
async def test_last_week_and_the_months_points_are_a_button_away(club, world):
    ann, bob, _ = club
    card = await on_card(club, [ann, bob])
    await wordle_in(ann, 3)
    await win(bob, "/wordle 6")
    await club.wordle(ann)
    await club.say(bob, "/guess plant")
    assert table(await club.say(ann, "/top")) == ["1. Ann — 4 ★", "2. Bob — 0 ★", "1. Bob — 25"]
    await bob.press("points", card)
    assert table(card) == ["1. Ann — 75", "2. Bob — 50"]
    await bob.press("Back", card)
    world.clock.advance(days=7)
    await bob.press("Last week", card)
    assert table(card) == ["1. Ann — 4 ★"]

    week = await club.say(ann, "/top daily")
    assert (table(week), labels(week)) == (["1. Ann — 0 ★", "1. Bob — 0 ★"], "◀️ Last week")
    await ann.press("Last week", week)
    assert table(week) == ["1. Ann — 4 ★"]
    top = await club.say(ann, "/top")
    await ann.press("Last month", top)
    assert (table(top), "December 2026" in top.text) == (["1. Bob — 25"], True)


@takes_long
async def test_members_on_different_dates_are_each_under_their_own(club, world):
    ann, bob, _ = club
    card = await on_card(club)
    world.clock.set(datetime(2026, 12, 25, 20, tzinfo=UTC))
    await wordle_in(bob, 6)
    await live_in(bob, "Asia/Novosibirsk")
    await wordle_in(ann, 3)
    await wordle_in(bob, 4)
    await run_jobs(world)
    assert card.text.startswith(
        "📅 December 25\n🟩 Wordle\nAnn ★★★★☆ 3/6\n⏳ No result yet: Cat\n\n"
        "📅 December 26\n🟩 Wordle\nBob ★★★☆☆ 4/6\n\n"
    )
    assert "📅 December 26\n" in (await look(bob)).text.split("📅 December 25")[0], "one's own comes first"


@on_both
@takes_long
async def test_whoever_leaves_or_erases_their_data_is_gone_from_the_card_and_the_tables(world):
    club = Club(world, ["Ann", "Bob", "Cat", "Dan", "Eve"])
    ann, bob, cat, dan, eve = club
    club.group.promote_bot()
    card = await on_card(club)
    for member in (ann, bob, dan, eve):
        await wordle_in(member, 3)
    await run_jobs(world)
    club.group.leave(bob.user)
    await world.settle()
    assert "Bob" not in card.text
    club.group.leave(cat.user, quietly=True)
    await wordle_in(cat, 1)
    await dan.say("/deleteme")
    await dan.press("Yes")
    assert "Ann ★★★★☆ 3/6" in (await look(eve)).text
    await eve.confirm("Leave")
    assert await news(club) == []
    assert table(card) == table(await club.say(ann, "/top")) == ["1. Ann — 4 ★"]
    assert not any(name in card.text for name in ("Cat", "Dan", "Eve"))


async def test_an_anonymous_admin_stays_although_telegram_says_that_they_have_left(club):
    _, bob, _ = club
    await on_card(club)
    club.group.promote(bob.user, anonymous=True)
    await wordle_in(bob, 3)
    [told] = await news(club)
    assert "Bob" in told.text


@on_both
@takes_long
async def test_the_daily_post_is_the_days_card_under_yesterdays_best(club, world):
    ann, bob, _ = club
    old = await on_card(club)
    await wordle_in(ann, 3)
    await fillword_in(ann, 1)
    await opened(bob, "wordle")
    assert await posts_at(club, 26, 6) == []
    [post] = await posts_at(club, 26, 7)
    assert post.silent
    assert post.text.startswith("🌟 Yesterday's best\nAnn — 9 ★\n🔥 Shared streak: 1 day\n\n📅 December 26")
    assert "out of date" in old.text
    await wordle_in(bob, 5)
    await run_jobs(world)
    assert all(it in post.text for it in ("Ann — 9 ★\n🔥 Shared streak: 1 day", "Bob ★★☆☆☆ 5/6"))

    await club.say(ann, "/settings post 9")
    assert await posts_at(club, 26, 9) == [], "a later hour brings no second post"
    assert [len(await posts_at(club, day, 9)) for day in range(27, 32)] == [1, 1, 1, 0, 0]


@takes_long
async def test_the_posts_streak_leaves_out_todays_early_wins(club, world, monkeypatch):
    monkeypatch.setattr(scoreboard, "STREAK_DAYS_AT_ONCE", 2)
    ann, bob, _ = club
    world.clock.set(datetime(2026, 12, 21, 12, tzinfo=UTC))
    await on_card(club)
    await wordle_in(ann, 3)
    for day in range(22, 27):
        if day % 2:
            world.clock.set(datetime(2026, 12, day, 5, tzinfo=UTC))
            await wordle_in(ann, 3)
        [post] = await posts_at(club, day, 7)
        assert f"streak: {day - 21} day" in post.text
        await wordle_in(bob, 3)
    assert "streak: 6 days" in (await club.say(ann, "/daily")).text
    world.clock.advance(days=2)
    assert "streak" not in (await club.say(ann, "/daily")).text


@pytest.mark.parametrize("typed", [False, True])
async def test_an_admin_can_turn_off_results_and_the_finale(club, world, typed):
    ann, bob, _ = club
    card = await on_card(club)
    settings = await club.say(ann, "/settings")
    for name, label in (("results", "Each result"), ("finale", "Weekly results")):
        assert "admins" in await bob.press(label, settings)
        await (club.say(ann, f"/settings {name} off") if typed else ann.press(label, settings))
    await wordle_in(bob, 3)
    assert await news(club) == []
    assert "Bob ★★★★☆" in card.text
    world.clock.advance(days=4)
    assert await news(club) == []
    assert "1. Bob — 0 ★ 👑" in table(card)


@on_both
@takes_long
async def test_a_supergroup_keeps_the_card_and_those_who_joined_before_the_bot_knew(world):
    ann, bob, _ = club = Club(world, kind="group")
    await on_card(club, [ann])
    old_chat = club.group.id
    club.group.upgrade(tell=())
    await on_card(club, [ann, bob])
    world.app.backend.telegram.upgrades[old_chat] = club.group.id
    await world.run_job(jobs.follow_upgrades)
    await wordle_in(bob, 3)
    [told] = await news(club)
    assert "Bob" in told.text
    assert table(await club.say(ann, "/top")) == ["1. Bob — 4 ★", "2. Ann — 0 ★"]
    assert await world.sql("SELECT id FROM circles") == [(old_chat,)]


async def test_a_full_card_says_so(club, monkeypatch):
    monkeypatch.setattr(circles, "MAX_MEMBERS", 1)
    ann, bob, _ = club
    assert "no room" in await bob.press("Join", await on_card(club, [ann]))


async def seat(club, count, name="Member"):
    """Puts strangers on the card of a club that has one."""
    world = club.world
    members = [world.player(f"{name} {number}") for number in range(count)]
    for member in members:
        club.group.statuses[member.id] = "member"
    seats = [
        {"circle_id": club.group.id, "player_id": it.id, "joined_at": world.clock(), "hears_finale": True}
        for it in members
    ]
    async with world.database.connection() as db:
        await db.execute(insert(tables.circle_members), seats)
    return members


@pytest.mark.parametrize("name", ["Member", "🙂" * 30])
@takes_long
async def test_thirty_at_once_stay_within_telegrams_limit_and_one_more_is_only_on_the_card(world, name):
    club = Club(world, ["Ann"])
    card = await on_card(club)
    members = [*club, *await seat(club, cards.MOST_ANNOUNCED - 1, name)]
    world.clock.advance(minutes=1)
    world.telegram.flood_control = True
    for member in members:
        await wordle_in(member, 6)
        await world.run_job(jobs.update_cards)
    finished = world.clock.elapsed()
    await world.settle()
    assert world.clock.elapsed() - finished < 10 + 4, "four are for a slow machine"
    assert sum(it.text.count("★☆☆☆☆ 6/6") for it in club.group.messages if it is not card) == 30
    assert "…and 10 more players" in card.text

    [last] = await seat(club, 1)
    await wordle_in(last, 1)
    assert await news(club) == []
    assert table(card)[0] == "1. Member 0 — 5 ★"


@takes_long
async def test_a_thousand_finishes_cost_one_card_and_delay_no_other_group(world, club, monkeypatch):
    crowd = Club(world, ["Zoe"])
    big = await on_card(crowd)
    await on_card(club)
    await wordle_in(crowd.members[0], 3)
    ids = [it.id for it in await seat(crowd, 999)]
    async with world.database.connection() as db:
        for stored, key in ((tables.players, "id"), (tables.rounds, "player_id")):
            zoes = dict((await db.execute(stored.select())).mappings().one())
            await db.execute(insert(stored), [zoes | {"id": it, key: it} for it in ids])
        await db.execute(
            insert(tables.card_changes), [{"circle_id": crowd.group.id, "round_id": it} for it in ids]
        )
    await wordle_in(club.members[0], 4)

    built, live_card = [], cards.live_card
    monkeypatch.setattr(
        cards, "live_card", lambda turn, roster: built.append(roster) or live_card(turn, roster)
    )
    asked = world.telegram.calls["getChatMember"]
    await world.run_job(jobs.update_cards)
    await world.settle()
    assert "Ann ★★★☆☆ 4/6" in club.last.text
    assert sorted(len(it.members) for it in built) == [3, 1000]
    assert world.telegram.calls["getChatMember"] - asked <= cards.MOST_ANNOUNCED + 1
    assert await world.sql("SELECT count(*) FROM card_changes") == [(0,)]
    assert (crowd.last, "…and 980 more players" in big.text) == (big, True)


async def test_a_result_does_not_wait_for_telegram_to_say_who_is_a_member(club, world, monkeypatch):
    monkeypatch.setattr(jobs, "ASKING_SECONDS", 0.01)
    await on_card(club)
    world.telegram.slow(1, "getChatMember")
    club.group.restrict(club.members[0].user)
    club.group.leave(club.members[0].user, quietly=True)
    await wordle_in(club.members[0], 3)
    assert len(await news(club)) == 1
