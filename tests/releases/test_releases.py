import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest
from sqlalchemy import select

from tests.releases.record import HERE, cast, friends, rivals
from tests.support.chat import table, win
from tests.support.duels import ranking
from tests.support.friends import look
from tests.support.groups import rows
from tests.support.quick import needs_processes
from tests.support.scores import assert_scores_add_up
from tests.support.world import ADMIN, World, jobs_by_hand
from wordgames.engine.daily import closes_at
from wordgames.jobs.daily import remind
from wordgames.storage import tables
from wordgames.storage.play import rounds
from wordgames.storage.upkeep.upgrading import migrate

pytestmark = needs_processes

RELEASES = sorted(dump.parent.name for dump in HERE.glob("*/sqlite.sql"))


@pytest.fixture(params=RELEASES)
async def database_url(request, engine, tmp_path):
    """What the release stored, brought up to the newest schema."""
    dump = (HERE / request.param / f"{engine}.sql").read_text(encoding="utf-8")
    if engine == "sqlite":
        url = f"sqlite:///{tmp_path}/games.db"
        with closing(sqlite3.connect(tmp_path / "games.db")) as connection:
            connection.executescript(dump)
    else:
        postgres = request.getfixturevalue("postgres")
        url = postgres.create_database()
        postgres.sql(dump, url.rpartition("/")[2])
    await migrate(url)
    return url


@pytest.fixture
async def world(database_url, dictionaries):
    """As the common one, but the players exist before the bot starts to send what was waiting."""
    world = World(database_url, dictionaries)
    cast(world)
    world.clock.advance(hours=1)
    async with world:
        await world.settle()
        yield world


def test_there_is_a_release_to_open():
    assert RELEASES


async def test_open_games_of_every_kind_go_on(world):
    first, _, third = cast(world)
    assert first.user.messages[0].text == "An unsent reply"
    assert "Review: " in first.user.messages[1].text

    board = await first.say("/board")
    assert "Hint (0)" in first.button("Hint")["text"]
    game = await first.game()
    assert len(game.found) == 1
    assert f"Selected: {game.spell(game.selection).upper()}" in board.text
    assert "found" in await first.tap_cells(game.hidden[0][2:])
    assert "+25 points" in (await first.win()).text

    for resume, ending in (
        ("Resume: Wordle", "+50 points"),
        ("▶️ Wordle", "Streak: 3"),
        ("Resume: Chall", "PLANT"),
    ):
        await first.say("/start")
        await first.press(resume)
        assert "5 guesses left" in first.last.text
        assert ending in (await first.win()).text
    assert "Player 1 guessed your word PLANT: 2/6" in third.last.text
    assert "1. Player 1 — 320" in (await first.say("/top")).text


async def test_an_old_challenge_keeps_its_link_and_its_results(world):
    _, second, third = cast(world)
    [(token,)] = await world.sql("SELECT token FROM duels WHERE setter_id = 3")
    link, newcomer = f"/start c_{token}", world.player("Bob")
    assert "PLANT" in (await second.say(link)).text
    await newcomer.say(link)
    await newcomer.say("crane")
    await newcomer.say("plant")
    assert ranking(await third.say(link)) == ["1. Игрок 2 — 1/6", "2. Bob — 2/6"]


async def test_records_settings_and_leagues_are_whole(world):
    first, second, third = cast(world)
    assert "Игрок 2" not in (await first.say("/top")).text
    admin = world.player(user_id=ADMIN)
    assert "ZZZZZZ (en) — 1" in (await admin.say("/admin")).text
    await admin.say("/admin show 2")
    assert "1. Player 1 — 170\n1. Игрок 2 — 170" in (await second.say("/top")).text

    stats = (await first.say("/stats")).text
    assert stats.count("Easy: won 1 of 2") == 2
    assert "Streak: 2 · best: 2" in stats

    assert "C R A N E" in (await third.say("slate")).text, "the solver still has its row"
    await third.say("/settings")
    for setting in ("Strict mode: on", "High contrast: on", "Reminder: 18:00", "leaderboards: hidden"):
        assert third.button(setting)
    await third.say("/league")
    await third.press("Old league")
    assert third.button("Replace link")
    assert re.search(r"1\. Player 1 — [1-9]\d* ★", third.last.text), "the week starts from the stored Dailies"
    await third.press("points")
    assert "Player 1 — 170" in third.last.text
    [(token,)] = await world.sql("SELECT token FROM circles WHERE name = 'Old league'")
    await second.say("/start")
    await second.tap(f"join:{token}")
    assert "Old league" in second.last.text


async def test_stored_dailies_get_their_stars_and_deadlines_and_their_date_a_second_puzzle(world):
    first, *_ = cast(world)
    async with world.database.connection() as db:
        days = await db.scalars(select(tables.rounds.c.day).filter_by(player_id=first.id, slot="daily"))
        stored = [it for day in days.all() for it in await rounds.of_day(db, first.id, day)]
    assert {it.game.kind for it in stored if it.ended} == {"wordle", "fillword"}
    for round_ in stored:
        assert round_.closes_at == closes_at(round_.day)
        assert round_.stars == (round_.game.stars(round_.seconds) if round_.ended else None)
    assert "★★★★★" in (await first.say("/daily yesterday")).text
    assert "+50 points" in (await win(first, "/daily fillword")).text
    assert "Streak: 3" in first.last.text


async def test_the_dailys_table_is_filled_in_from_the_stored_awards(world):
    await assert_scores_add_up(world.database)
    assert await world.sql("SELECT player_id, daily_points FROM scores WHERE daily_points > 0") == [(1, 150)]


@jobs_by_hand
async def test_a_reminder_keeps_its_moment(world):
    *_, third = cast(world)
    for day in (28, 29):
        for hour, minute, more in [(17, 59, 0), (18, 0, 1)]:
            before = len(third.user.messages)
            world.clock.set(datetime(2026, 12, day, hour, minute, tzinfo=UTC))
            await world.run_job(remind)
            await world.settle()
            assert len(third.user.messages) == before + more


@pytest.mark.parametrize("database_url", RELEASES[1:], indirect=True)
async def test_groups_the_archive_letters_and_allowed_words_are_whole(world):
    club = first, second = friends(world)
    board = await club.say(second, "/guess qwert")
    assert rows(board) == [("crane", "Friend 11"), ("qwert", "Friend 12")]
    assert "found the word" in (await club.say(second, "/guess melon")).text
    assert "1. Friend 12 — 50" in (await club.say(first, "/top")).text
    assert await world.sql("SELECT subject FROM posts WHERE subject LIKE 'card%'") == [("card",)]
    card = await club.say(second, "/daily")
    assert table(card) == ["1. Friend 11 — 0 ★"]
    await second.tap("gc:1:739975", card)
    assert table(card) == ["1. Friend 11 — 0 ★", "1. Friend 12 — 0 ★"]

    assert "5 guesses left" in (await second.say("/daily 2026-12-19")).text
    assert "A stored letter" in (await world.player(user_id=ADMIN).say("/admin feedback")).text


@pytest.mark.parametrize("database_url", RELEASES[2:], indirect=True)
async def test_duels_crowns_and_a_players_own_day_and_words_are_whole(world):
    first, second = rivals(world)
    await second.say("/board")
    assert ranking(await second.say("plant")) == ["1. Rival 21 — 1/6", "2. Rival 22 — 2/6"]
    assert "1. Rival 22 — 0 ★ 👑" in table(await look(first))
    assert "Berlin" in (await second.say("/timezone")).text
    await second.say("/wordle medium")
    assert (await second.round()).language == "es"
