"""/export holds what /deleteme erases, and what little stays."""

import json
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pydantic_core
from sqlalchemy import BigInteger, Column, ForeignKey, MetaData, Table, select

from tests.support.chat import GRID, fillword, following, in_russian, on_both, win, wordle
from tests.support.quick import takes_long
from tests.support.world import WORDLE_DAY
from wordgames.jobs.admin import wipe_remains
from wordgames.jobs.tidying import prune
from wordgames.storage.account import exporting
from wordgames.storage.tables import metadata

ID = 5741591101
# Big numbers that are not a person's id.
NOBODYS = {
    "version",
    "topic",
    "post_topic",
    "thread",
    "message_id",
    "holder",
    "update_id",
    "group_id",
    "amount",
}
# A group's id, how far an announcement has got, and ids of things.
NOBODYS |= {"groups.chat_id", "reservations.chat_id", "announcements.reached", "id"}


def unaccounted(tables):
    """Columns that could hold a player's id, and are not both exported and erased."""
    holders, unlinked = set(map(str, exporting.columns())), set(map(str, exporting.UNLINKED))

    def is_safe(key):
        """It goes with the player, or refers to something else."""
        target = str(key.column)
        return key.ondelete == "CASCADE" if target == "players.id" else target not in holders

    return {
        str(column)
        for table in tables.values()
        for column in table.c
        if isinstance(column.type, BigInteger) or column.name.endswith("_id")
        if not {column.name, str(column)} & NOBODYS and str(column) not in unlinked
        if not any(map(is_safe, column.foreign_keys))
    }


async def dump(world):
    """Every row of every table, as it would be in JSON."""
    async with world.database.transaction() as db:
        rows = {name: (await db.execute(select(it))).mappings() for name, it in metadata.tables.items()}
        return json.loads(pydantic_core.to_json({name: list(map(dict, it)) for name, it in rows.items()}))


async def exported(player):
    message = await player.say("/export")
    assert message.filename.endswith(".json")
    return json.loads(message.document)


async def erase(player):
    await player.say("/deleteme")
    await player.press("Yes")
    assert "erased" in player.last.text


def test_every_column_that_can_hold_a_players_id_is_exported_and_erased():
    """A cascading foreign key to `players` does both. Any other column goes in `exporting.UNLINKED`."""
    assert unaccounted(metadata.tables) == set()
    grown = MetaData()
    for name in ("players", "chats"):
        metadata.tables[name].to_metadata(grown)
    Table("pins", grown, Column("chat", ForeignKey("chats.id")))
    Table("badges", grown, Column("owner", BigInteger), Column("giver", ForeignKey("players.id")))
    assert unaccounted(grown.tables) == {"badges.owner", "badges.giver", "pins.chat"}


@on_both
@takes_long
async def test_the_export_holds_every_row_that_erasure_removes(world):
    world.settings["admin_ids"] = str(ID)
    await world.restart()
    player, friend = world.player("Zebedee", user_id=ID), world.player("Bob")
    await player.say("/timezone Kiritimati")
    await win(player, "/daily")
    await win(player, following(await friend.say("/challenge crane")))
    await win(player, following(await player.say("/duel")))
    await wordle(player, "plant")
    await player.say("qzqzq")
    await player.press("Suggest")
    await player.win()
    for words in ("/challenge nymph", "/league new", "Solo club", "/feedback Hello", "/announcements off"):
        await player.say(words)
    await player.say("/admin announce Draft")
    await player.say("/cancel")
    group, bot = world.telegram.group(player.user, friend.user), world.app.backend.site.username
    for _game in range(2):
        group.send(player.user, f"/wordle@{bot}")
        await world.settle()
        if not (await dump(world))["group_awards"]:
            group.send(
                player.user, f"/guess@{bot} {(await dump(world))['group_rounds'][0]['state']['answer']}"
            )
            await world.settle()

    await world.sql("INSERT INTO crowns SELECT circle_id, player_id, '2026-12-14' FROM circle_members")
    export = await exported(player)
    before = await dump(world)
    await erase(player)
    after = await dump(world)

    sums = {"score_counts", "wanted_words", "counters", "census", "jobs"}
    passing = {"chats", "outbox", "posts", "new_buttons", "card_changes", "finales"}
    # A duel outlives its starter, and only forgets who that was.
    assert [it["starter_id"] for it in after["duels"] if it["closes_at"]] == [None]
    before["duels"] = [it for it in before["duels"] if not it["closes_at"]]
    for name in set(before) - sums - passing - {"group_rounds"}:
        gone = [row for row in before[name] if row not in after[name]]
        assert [row for row in gone if row not in export.get(name, [])] == [], name
    filled = {name for name, rows in export.items() if rows}
    assert {column.table.name for column in exporting.columns()} - filled <= passing | {"bans", "unreachable"}
    assert [(it["player_id"], it["name"]) for it in export["group_seats"]] == [(ID, "Zebedee")]
    assert "Bob" not in str(export)
    assert (
        next(it for it in before["group_rounds"] if not it["ended_at"])["id"]
        == export["group_seats"][0]["round_id"]
    )

    traces = (str(ID), "zebedee", "nymph", "qzqzq", "solo club")
    assert {name for name, rows in after.items() if any(it in str(rows).lower() for it in traces)} == {
        "daily_attempts"
    }


async def test_the_export_tells_no_answer_that_can_still_be_guessed(world):
    player = world.player()
    await player.say("/daily")
    daily = (await player.game()).answer
    await wordle(player, "nymph")
    await player.say("crane")
    await fillword(player)
    await player.say("stop")
    await player.say(following(await world.player().say("/challenge fjord")))

    async def assert_secret():
        export = await exported(player)
        assert not any(secret in str(export) for secret in (f"'{daily}'", "nymph", "fjord", "paths"))
        return [it["state"] for it in export["rounds"]]

    states = await assert_secret()
    assert (states[1]["guesses"], states[2]["found"]) == (["crane"], [list(GRID.paths[0])])
    world.clock.advance(days=2)
    await player.say("/daily")
    assert await world.sql("SELECT count(*) FROM rounds WHERE ended_at IS NOT NULL") == [(1,)]
    await assert_secret()
    await win(player, "/wordle")
    assert "nymph" in str(await exported(player))


@on_both
@takes_long
async def test_erasure_grants_no_second_attempt_at_a_challenge(world):
    author, player, other = world.player(), world.player(user_id=ID), world.player()
    lost, left_open = [following(await author.say(f"/challenge {it}")) for it in ("crane", "plant")]
    await player.say(lost)
    await player.give_up()
    await player.say(left_open)
    for _ in range(2):
        await erase(player)
        for link in (lost, left_open):
            assert "had your attempt" in (await player.say(link)).text
            assert await player.round() is None
    assert str(ID) not in str((await dump(world))["duel_marks"])
    await other.say(lost)
    assert await other.round()
    await erase(author)
    assert (await dump(world))["duel_marks"] == []


async def test_the_mark_of_a_used_daily_lasts_until_that_daily_closes_everywhere(world):
    player = world.player()
    await player.say("/daily")
    await erase(player)
    await player.say("/daily")
    assert await player.round("daily") is None
    for minutes, marks in ((30, 1), (61, 0)):
        world.clock.set(WORDLE_DAY + timedelta(hours=24, minutes=minutes))
        await erase(player)
        await world.run_job(prune)
        assert await world.sql("SELECT count(*) FROM daily_attempts") == [(marks,)]


def on_disk(world):
    """SQLite's file and its log."""
    file = Path(world.app.database.url.database)
    return b"".join(it.read_bytes() for it in file.parent.glob(f"{file.name}*"))


async def test_an_erased_name_is_in_none_of_sqlites_files(world):
    player, friend = world.player("Zebedee Щукин"), world.player()
    await win(player, "/wordle 4")
    await player.say("/feedback Yours, Zebedee")
    await player.say("/export")
    assert "Zebedee" in (await friend.say("/top")).text
    traces = [it.encode() for it in ("Zebedee", "zebedee", "Щукин", "щукин")]
    assert all(it in on_disk(world) for it in traces)
    await erase(player)
    # The log cannot be emptied while this test is reading it. The bot then does so with its next statement.
    await world.run_job(prune)
    assert not any(it in on_disk(world) for it in traces)


async def test_a_copy_that_sqlite_left_in_a_pages_free_space_goes_soon_after(world):
    player = world.player("Zebedee")
    await player.say("/start")
    with closing(sqlite3.connect(world.app.database.url.database)) as db:
        db.executescript(
            "PRAGMA secure_delete=OFF; INSERT INTO word_rules SELECT 'en', name || hex(zeroblob(50)), 0, 0 "
            "FROM players; DELETE FROM word_rules WHERE language = 'en'"
        )
    await erase(player)
    assert b"Zebedee" in on_disk(world)
    await world.restart()
    world.clock.advance(minutes=1)
    await world.run_job(wipe_remains)
    assert b"Zebedee" not in on_disk(world)


@takes_long
async def test_privacy_leads_to_the_export_in_russian_too(world):
    player = world.player("Аня", "ru")
    assert in_russian(await player.say("/privacy"))
    await player.press("Скачать")
    assert '"name": "Аня"' in player.last.document.decode()
