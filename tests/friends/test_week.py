"""The week's table, its crowns and its finale."""

import asyncio
import re
from collections import Counter, defaultdict
from datetime import UTC, date, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

from tests.operations.forked import ForkedBot
from tests.operations.replicas import second_replica, use_mode
from tests.operations.waiting import PATIENCE, until
from tests.support.chat import in_russian, on_both, on_postgres, table, win
from tests.support.friends import fillword_in, found, join, live_in, look, on_card, run_jobs, wordle_in
from tests.support.groups import Club
from tests.support.quick import needs_processes, takes_long
from wordgames.demo import faults
from wordgames.jobs import finales, groups

MONDAY = datetime(2026, 12, 21, 12, tzinfo=UTC)
CLOSING = datetime(2026, 12, 28, 13, tzinfo=UTC)


def finales_in(chat):
    return [it for it in chat.messages if "🏁" in it.text]


@takes_long
async def test_a_week_is_the_best_five_days_and_other_games_count_for_nothing(world):
    world.clock.set(MONDAY)
    daily, sharp, busy = (world.player(name) for name in ("Ann", "Bob", "Cat"))
    await found(daily, members=[sharp, busy])
    for day in range(7):
        world.clock.set(MONDAY + timedelta(days=day))
        await wordle_in(daily, 5)
        if day < 5:
            await wordle_in(sharp, 3)
            await wordle_in(sharp, 1, "ru")
    await win(busy, "/wordle 6")
    await win(busy, "/daily 2026-12-23")
    assert table(await look(busy)) == ["1. Bob — 20 ★", "2. Ann — 10 ★", "3. Cat — 0 ★"]


async def test_a_day_is_the_stars_of_both_puzzles(world):
    await found(ann := world.player("Ann"))
    await wordle_in(ann, 3)
    await fillword_in(ann, minutes=4, hints=1)
    assert table(await look(ann)) == ["1. Ann — 7 ★"]


@on_both
@takes_long
async def test_the_finale_crowns_equals_and_reaches_those_who_played_and_want_it(world):
    ann, bob, cat, dan, eve = (world.player(name) for name in ("Ann", "Bob", "Cat", "Dan", "Eve"))
    vera = world.player("Вера", "ru")
    link = await found(ann, members=[bob, cat, dan, vera])
    for member, guesses in ((ann, 3), (bob, 3), (cat, 7), (vera, 6), (eve, 1)):
        await wordle_in(member, guesses)
    await look(cat)
    await cat.press("results: on")

    world.clock.set(CLOSING - timedelta(minutes=1))
    await run_jobs(world)
    await look(ann)
    await ann.press("Last week")
    assert ("The week closes in" in ann.last.text, "👑" in ann.last.text) == (True, False)
    world.clock.set(CLOSING)
    await join(eve, link)
    for _again in range(2):
        await run_jobs(world)
    assert [len(finales_in(it.user)) for it in (ann, bob, vera, cat, dan, eve)] == [1, 1, 1, 0, 0, 0]
    finale = ann.last
    assert (finale.silent, "👑 Ann, Bob share the win!" in finale.text) == (True, True)
    assert table(finale) == ["1. Ann — 4 ★ 👑", "1. Bob — 4 ★ 👑", "3. Вера — 1 ★", "4. Cat — 0 ★"]
    assert in_russian(vera.last)

    await bob.press("Stop these")
    for member in (ann, bob):
        await wordle_in(member, 4 if member is ann else 5)
    world.clock.advance(days=7)
    await run_jobs(world)
    assert (table(ann.last)[0], len(finales_in(bob.user))) == ("1. Ann — 3 ★ 👑×2", 1)
    assert len(await world.sql("SELECT week FROM crowns")) == 3


@on_both
async def test_the_runner_up_does_not_win_a_closed_week_when_its_winner_leaves(club, world):
    ann, bob, _ = club
    card = await on_card(club)
    await wordle_in(ann, 2)
    await wordle_in(bob, 6)
    world.clock.set(CLOSING)
    await run_jobs(world)
    await bob.press("Last week", card)
    assert "Ann wins the week" in card.text
    await bob.press("Back", card)
    await ann.press("Count me out", card)
    await bob.press("Last week", card)
    assert (table(card), "wins the week" in card.text) == (["1. Bob — 1 ★"], False)


async def test_a_finale_that_still_waits_is_not_sent_once_it_is_turned_off(world):
    ann, bob = world.player("Ann"), world.player("Bob")
    await found(ann, members=[bob])
    for member in (ann, bob):
        await wordle_in(member, 3)
    world.clock.set(CLOSING)
    await world.run_job(finales.close_weeks)
    await look(bob)
    await bob.press("results: on")
    await run_jobs(world)
    assert [len(finales_in(it.user)) for it in (ann, bob)] == [1, 0]


async def test_no_stars_win_no_crown_and_an_empty_week_has_no_finale(club, world):
    await on_card(club)
    await wordle_in(club.members[0], 7)
    for _week in range(2):
        world.clock.advance(days=7)
        await run_jobs(world)
    [finale] = finales_in(club.group)
    assert (table(finale), "👑" in finale.text, finale.silent) == (["1. Ann — 0 ★"], False, True)


@on_both
async def test_leagues_in_which_nobody_played_hold_up_no_finale(world, monkeypatch):
    monkeypatch.setattr("wordgames.services.friends.finales.CIRCLES_AT_ONCE", 1)
    idle, ann = world.player(), world.player("Ann")
    for owner in (idle, idle, ann, idle):
        await found(owner)
    await wordle_in(ann, 3)
    world.clock.set(CLOSING)
    await run_jobs(world)
    assert len(finales_in(ann.user)) == 1
    assert await world.sql("SELECT count(*) FROM circles WHERE open_week = '2026-12-28'") == [(4,)]


async def test_a_week_that_closed_long_ago_in_an_outage_has_its_crown_and_no_message(club, world):
    card = await on_card(club)
    await wordle_in(club.members[0], 3)
    world.clock.advance(days=30)
    await run_jobs(world)
    assert (finales_in(club.group), table(card)[0]) == ([], "1. Ann — 0 ★ 👑")


class Model:
    """The rules, written apart from the bot."""

    def __init__(self, names):
        self.names, self.stars, self.crowns = names, defaultdict(Counter), Counter()

    def wordle(self, name, day, guesses):
        self.stars[name][day] += [5, 5, 4, 3, 2, 1, 0][guesses - 1]

    def fillword(self, name, day, minutes, hints):
        self.stars[name][day] += max(1, 1 + sum(minutes < limit for limit in (3, 5, 10, 20)) - hints)

    def week(self, day):
        """Of those who played."""
        days = {
            name: [
                stars
                for at, stars in self.stars[name].items()
                if at.isocalendar()[:2] == day.isocalendar()[:2]
            ]
            for name in self.names
        }
        return {name: sum(sorted(stars)[-5:]) for name, stars in days.items() if stars}

    def close(self, sunday):
        week = self.week(sunday)
        self.crowns.update(name for name, stars in week.items() if stars == max(week.values()) > 0)

    def table(self, totals):
        return {
            (1 + sum(other > stars for other in totals.values()), name, stars, self.crowns[name])
            for name, stars in totals.items()
        }

    def this_week(self, day):
        return self.table(dict.fromkeys(self.names, 0) | self.week(day))


def read(message):
    lines = (re.fullmatch(r"(\d+)\. (\w+) — (\d+) ★(?: (👑)(?:×(\d+))?)?", it) for it in table(message))
    return {(int(it[1]), it[2], int(it[3]), int(it[5] or bool(it[4]))) for it in lines}


HOMES = {
    "Ann": ("America/Los_Angeles", "en"),
    "Bob": ("America/Los_Angeles", "ru"),
    "Cat": ("Europe/Berlin", "en"),
    "Даня": ("Europe/Berlin", "ru"),
    "Eve": ("Asia/Novosibirsk", "en"),
    "Федя": ("Asia/Novosibirsk", "ru"),
}


@on_postgres
async def test_six_friends_play_three_weeks_on_two_replicas_and_both_tables_agree_with_a_model(world):
    start, random, model = datetime(2026, 12, 14, 14, tzinfo=UTC), Random(5), Model(list(HOMES))
    world.clock.set(start)
    await use_mode(world, "webhook")
    users = [world.telegram.user(7000 + at, name, HOMES[name][1]) for at, name in enumerate(HOMES)]
    club = Club(world, users=users)
    members, ann = dict(zip(HOMES, club, strict=True)), club.members[0]
    await found(ann, members=club.members[1:])
    await on_card(club)
    for name, member in members.items():
        await live_in(member, HOMES[name][0])

    async def play(name, day):
        member, guesses = members[name], random.randint(1, 7)
        if random.random() < 0.75:
            await wordle_in(member, guesses)
            model.wordle(name, day, guesses)
            if random.random() < 0.1:
                await wordle_in(member, 1, "en" if HOMES[name][1] == "ru" else "ru")
        if random.random() < 0.4:
            await fillword_in(
                member, minutes := random.choice([2, 4, 9, 19, 25]), hints := random.randint(0, 1)
            )
            model.fillword(name, day, minutes, hints)

    async with second_replica(world) as other:

        async def both_run_jobs():
            for job in (finales.close_weeks, finales.send_finales, groups.update_cards, groups.post_cards):
                world.clock.advance(seconds=1)
                await asyncio.gather(job(world.app.backend), job(other.backend))
            await world.settle()

        played, closed = set(), []
        # Twice a day: Sunday's last games in Los Angeles come after Monday's first in Novosibirsk.
        for now in (start + timedelta(days=day, hours=hours) for day in range(21) for hours in (4, 17.5)):
            world.clock.set(now)
            for name, (zone, _language) in HOMES.items():
                day = now.astimezone(ZoneInfo(zone)).date()
                if (name, day) not in played and random.random() < 0.7:
                    played.add((name, day))
                    await play(name, day)
            if now.weekday() == 0 and now.hour > 13 and now.date() > start.date():
                model.close(sunday := now.date() - timedelta(days=1))
                closed.append(model.table(model.week(sunday)))
            await both_run_jobs()
            if now.hour == 7:
                card = next(it for it in reversed(club.group.messages) if "🏆" in it.text)
                assert read(card) == model.this_week(now.date()), now
                assert read(await look(ann)) == model.this_week(
                    now.astimezone(ZoneInfo(HOMES["Ann"][0])).date()
                )
        world.clock.set(datetime(2027, 1, 4, 13, tzinfo=UTC))
        model.close(date(2027, 1, 3))
        closed.append(model.table(model.week(date(2027, 1, 3))))
        await both_run_jobs()

    for chat in (club.group, *users):
        assert [*map(read, finales_in(chat))] == closed
    assert len(closed) == 3
    assert len([it for it in club.group.messages if "📅" in it.text]) == 1 + 21, (
        "the first card, and one a day"
    )


@needs_processes
@on_postgres
async def test_a_finale_comes_once_across_kill_9(club, world, tmp_path):
    """The first process dies while it crowns the winner, and the second with the messages unsent."""
    world.clock.set(MONDAY)
    ann, bob, _ = club
    await found(ann, members=[bob])
    await on_card(club)
    await wordle_in(ann, 3)
    await run_jobs(world)
    await use_mode(world, "webhook")
    await world.stop()
    world.clock.set(CLOSING)
    settings = {name: value for name, value in world.settings.items() if name != "http_port"}
    waiting = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'relation'"

    async with world.database.transaction() as db:
        # The lock must outlast the bot's start, however slow.
        await db.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        await db.exec_driver_sql("LOCK TABLE crowns IN SHARE MODE")
        async with ForkedBot(tmp_path, world.clock, **settings):
            await until(lambda: world.sql(waiting))
    for chat_id in (club.group.id, ann.id):
        world.telegram.fail("sendMessage", faults.server_error(), chat_id=chat_id, times=1000)
    async with ForkedBot(tmp_path, world.clock, **settings):
        await until(lambda: world.sql("SELECT 1 FROM outbox WHERE lane = 2 HAVING count(*) = 2"))
    world.telegram._faults.clear()
    async with ForkedBot(tmp_path, world.clock, **settings), ForkedBot(tmp_path, world.clock, **settings):
        for chat in (club.group, ann.user):
            await chat.until(lambda chat=chat: finales_in(chat), PATIENCE)
        await until(lambda: world.sql("SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM outbox)"))
    assert [len(finales_in(it)) for it in (club.group, ann.user, bob.user)] == [1, 1, 0]
    assert await world.sql("SELECT player_id FROM crowns") == [(ann.id,)] * 2
    world.telegram.rejections.clear()
