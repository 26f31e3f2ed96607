"""The operator's figures."""

import re
import sqlite3
from contextlib import closing

from sqlalchemy import Engine, event

from tests.releases.record import HERE
from tests.support.chat import in_russian, on_both, on_postgres, win, wordle
from tests.support.quick import takes_long
from tests.support.world import ADMIN, WORDLE_DAY, World
from wordgames.jobs.admin import take_census
from wordgames.services.admin import operating
from wordgames.storage.upkeep.upgrading import migrate


def figures(message):
    """A table's lines as {date: (players, new players, games)}."""
    found = re.findall(r"^(\d* ?[A-Z]\w+) +(\d+) +(\d+) +(\d+)$", message.text, re.MULTILINE)
    return {start: tuple(map(int, numbers)) for start, *numbers in found}


@on_both
async def test_a_player_counts_once_in_each_period_and_as_back_on_the_very_day(world, admin):
    ann, bob, cat, dan = (world.player() for _ in range(4))
    day = 0
    for next_day, visitors in {
        0: (ann, bob, cat, dan),
        1: (ann, ann, bob),
        6: (cat,),
        7: (ann,),
        30: (),
    }.items():
        world.clock.advance(days=next_day - day)
        day = next_day
        for player in visitors:
            await player.say("/help")
    await win(dan, "/wordle 4")
    await dan.say("/wordle 5")
    await dan.say("/wordle 5")
    await bob.say("/daily")
    bob.user.block()
    await world.settle()

    screen = (await admin.say("/admin")).text
    for figure in (
        "Players: 5\nActive today: 3\nActive in 7 days: 3\nActive in 30 days: 5",
        "Blocked the bot: 1\nGroups: 0",
        "After 1 day: 50% (2 of 4)\nAfter 7 days: 25% (1 of 4)\nAfter 30 days: 50% (2 of 4)",
        "Games started: 3\nWordle: 2, today 2\nDailies: 1, today 1",
    ):
        assert figure in screen
    await admin.press("By day")
    assert figures(admin.last) == {"24 Jan": (3, 1, 3)}
    await admin.press("By week")
    assert list(figures(admin.last).items()) == [
        ("18 Jan", (3, 1, 3)),
        ("11 Jan", (0, 0, 0)),
        ("4 Jan", (0, 0, 0)),
        ("28 Dec", (2, 0, 0)),
        ("21 Dec", (4, 4, 0)),
    ]
    await admin.press("By month")
    assert figures(admin.last) == {"Jan": (4, 1, 3), "Dec": (4, 4, 0)}
    await admin.press("Back")
    await admin.press("Who blocked")
    assert f"January 24: Player · ID {bob.id}" in admin.last.text


async def test_groups_count_until_they_remove_the_bot(world, admin):
    group = world.telegram.group(admin.user, bot=False)
    group.add_bot(admin.user)
    await world.settle()
    group.send(admin.user, f"/wordle@{world.app.backend.site.username}")
    await world.settle()
    screen = (await admin.say("/admin")).text
    assert "Groups: 1" in screen
    assert "In groups: 1, today 1" in screen
    group.remove_bot()
    await world.settle()
    assert "Blocked the bot: 0\nGroups: 0" in (await admin.say("/admin")).text


@on_both
async def test_a_large_bot_shows_the_last_census_instead_of_counting(world, monkeypatch):
    monkeypatch.setattr(operating, "COUNTED_AT_ONCE", 1)
    admin = world.player(user_id=ADMIN, language="ru")
    await admin.say("/start")
    await world.player().say("/start")
    for shown in (2, 3):
        world.clock.advance(minutes=2)
        await world.run_job(take_census)
        await world.player().say("/start")
        assert f"Игроков: {shown}" in (await admin.say("/admin")).text
    assert in_russian(admin.last)


@on_postgres
async def test_counting_the_days_first_guess_takes_no_statement_of_its_own(world):
    player = world.player()
    await wordle(player, "plant")
    world.clock.advance(days=1)
    statements = []

    def note(connection, _cursor, statement, parameters, *_):
        if connection.engine is world.app.database.engine.sync_engine and player.id in parameters:
            statements.append(statement)

    event.listen(Engine, "before_cursor_execute", note)
    try:
        await player.say("crane")
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    senders = ("INSERT INTO posts", "INSERT INTO new_buttons")
    assert len([it for it in statements if not it.startswith(senders)]) == 2
    assert await world.sql("SELECT days, players FROM returns") == [(1, 1)]


@takes_long
async def test_the_days_before_an_upgrade_are_filled_in_from_the_rounds(tmp_path, dictionaries):
    visits = {11: [(30, 30), (29, 29), (29, 29), (23, 23)], 12: [(30, 29), (0, 0)], 13: [(30, 30)]}
    with closing(sqlite3.connect(tmp_path / "games.db")) as db, db:
        db.executescript((HERE / "1.0.0/sqlite.sql").read_text(encoding="utf-8"))
        db.execute("PRAGMA foreign_keys=ON")
        db.executescript("DELETE FROM players; DELETE FROM outbox")
        for player, games in visits.items():
            db.execute(
                "INSERT INTO players (id, name, language, seen_on, strict, high_contrast, anonymous,"
                " unlisted) VALUES (?, 'Ёжик Old', 'en', date(?, ?), 0, 0, 0, ?)",
                (player, WORDLE_DAY.isoformat(), f"-{games[-1][1]} days", player == 13),
            )
            db.executemany(
                "INSERT INTO rounds (player_id, slot, kind, language, state, size, started_at, ended_at)"
                " VALUES (?1, 'wordle', 'wordle', 'en', '{}', 5, datetime(?2, ?3), datetime(?2, ?4))",
                [(player, WORDLE_DAY.isoformat(), f"-{start} days", f"-{end} days") for start, end in games],
            )
    await migrate(url := f"sqlite:///{tmp_path}/games.db")
    async with World(url, dictionaries) as world:
        await world.player("Ёжик Old", user_id=12).say("/help")
        admin = world.player(user_id=ADMIN)
        screen = (await admin.say("/admin")).text
        assert "1 day: 67% (2 of 3)\nAfter 7 days: 33% (1 of 3)\nAfter 30 days: 33% (1 of 3)" in screen
        assert figures(await admin.say("/admin month")) == {"Dec": (3, 1, 2), "Nov": (3, 3, 5)}
        assert (await admin.say("/admin find ежик o")).text.count("Ёжик Old") == 3
        assert "13 — 0 points, hidden" in (await admin.say("/admin players")).text
