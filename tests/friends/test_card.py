from dataclasses import replace
from datetime import UTC, datetime

from tests.support.chat import buttons, on_both, table, win
from tests.support.groups import Club
from tests.support.world import ADMIN, FILLWORD_DAY, jobs_by_hand
from wordgames.jobs import groups as jobs
from wordgames.services.friends import scoreboard


async def caught_up(world):
    await world.run_job(jobs.update_cards)
    await world.settle()


async def posts_at(club, day, hour):
    """Moves to that time of December, and returns what the bot posts."""
    before = len(club.group.messages)
    club.world.clock.set(datetime(2026, 12, day, hour, tzinfo=UTC))
    await club.world.run_job(jobs.post_results)
    await club.world.settle()
    return club.group.messages[before:]


@on_both
@jobs_by_hand
async def test_the_card_shows_those_who_joined_as_they_finish_and_nothing_of_the_puzzle(club, world):
    ann, bob, cat = club
    await win(cat, "/daily")
    card = await club.say(ann, "/daily")
    assert buttons(card)[0]["url"].endswith("?start=daily")
    for member in (ann, bob):
        assert "You have joined!" in await member.press("Join", card)
    assert "No result yet: Ann, Bob" in card.text

    await ann.say("/start daily")
    answer, [miss] = (await ann.game()).answer, await ann.misses(1)
    await ann.say(miss)
    await ann.win()
    await bob.say("/language ru")
    await bob.say("/daily")
    await bob.give_up()
    await world.player(user_id=ADMIN).say(f"/admin hide {ann.id}")
    await caught_up(world)
    assert "✅ Ann — 2/6\n❌ Bob — not solved (Russian)" in card.text
    assert "streak: 1 day" in card.text
    assert club.group.messages == [card]
    assert not any(secret in card.text.lower() for secret in (answer, miss, "cat", "🟩"))
    await bob.press("Count me out", card)
    assert "Bob" not in card.text


@jobs_by_hand
async def test_whoever_leaves_the_chat_or_erases_their_data_drops_off_the_card(world):
    club = Club(world, ["Ann", "Bob", "Cat", "Dan"])
    ann, bob, cat, dan = club
    card = await club.say(ann, "/daily")
    for member in club:
        await member.press("Join", card)
    club.group.leave(bob.user)
    club.group.leave(cat.user, quietly=True)
    await win(cat, "/daily")
    await dan.say("/deleteme")
    await dan.press("Yes")
    await caught_up(world)
    assert "No result yet: Ann\n" in card.text
    assert "Cat" not in card.text


@on_both
@jobs_by_hand
async def test_a_closed_daily_is_posted_once_without_sound_at_the_groups_hour(club, world):
    ann, bob, cat = club
    card = await club.say(ann, "/daily")
    for member in club:
        await member.press("Join", card)
    await ann.say("/daily")
    answer = (await ann.game()).answer
    await ann.win()
    await bob.say("/daily")
    await caught_up(world)
    assert await posts_at(club, 26, 6) == []
    [post] = await posts_at(club, 26, 7)
    assert post.silent
    assert "December 25" in post.text
    assert "✅ Ann — 1/6\n🟩🟩🟩🟩🟩\n❌ Bob — not solved" in post.text
    assert "Cat" not in post.text
    assert answer not in post.text.lower()

    await club.say(ann, "/settings")
    await ann.press("Daily post", club.last)
    await ann.press("09:00", club.last)
    assert await posts_at(club, 26, 9) == [], "a later hour brings no second post"
    assert await posts_at(club, 27, 9) == [], "nobody played"
    await win(cat, "/daily")
    await ann.press("Daily post", club.last)
    await ann.press("00:00", club.last)
    assert await posts_at(club, 28, 0) == [], "that Daily is open for another hour"
    [post] = await posts_at(club, 29, 0)
    assert "December 27" in post.text


@jobs_by_hand
async def test_the_streak_goes_on_whoever_wins_and_the_daily_table_breaks_ties_by_effort(club, world):
    ann, bob, cat = club
    card = await club.say(ann, "/daily")
    for member in (ann, bob):
        await member.press("Join", card)
    for day in range(14, 26):
        world.clock.set(datetime(2026, 12, day, 12, tzinfo=UTC))
        winner = cat if day == 14 else (ann, bob)[day % 2]
        await winner.say("/daily")
        game = await winner.game()
        if game.kind == "fillword":
            await winner.rig(replace(game, found=game.paths[1:]))
        await winner.win()
    await posts_at(club, 26, 12)
    assert "streak: 11 days" in (await club.say(ann, "/daily")).text
    await win(ann, "/daily")
    top = await club.say(ann, "/top")
    await bob.press("Daily table", top)
    assert table(top) == ["1. Ann — 6 wins, guesses and hints: 0", "2. Bob — 6 wins, guesses and hints: 6"]
    await posts_at(club, 28, 12)
    assert "streak" not in (await club.say(ann, "/daily")).text


async def test_an_old_card_gives_way_to_todays_and_a_full_one_says_so(club, world, monkeypatch):
    ann, bob, _ = club
    monkeypatch.setattr(scoreboard, "MAX_MEMBERS", 1)
    old = await club.say(ann, "/daily")
    world.clock.set(FILLWORD_DAY)
    await ann.press("Join", old)
    assert ("December 26" in club.last.text, "Ann" in club.last.text, old.edits) == (True, True, 0)
    assert "no room" in await bob.press("Join", club.last)


async def test_last_months_table_is_one_button_away(club, world):
    ann, bob, _ = club
    await club.wordle(ann)
    await club.say(bob, "/guess plant")
    world.clock.advance(days=7)
    top = await club.say(ann, "/top")
    assert table(top) == []
    await ann.press("Last month", top)
    assert (table(top), "December 2026" in top.text) == (["1. Bob — 25"], True)
