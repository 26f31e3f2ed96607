"""Being added and removed, settings, the upgrade to a supergroup, and erasure."""

import pytest
from sqlalchemy import select

from tests.operations.waiting import until
from tests.support.chat import buttons, in_russian, labels, on_both, table
from tests.support.groups import Club, rows, to_bot
from tests.support.quick import takes_long
from tests.support.world import with_schedule
from wordgames.demo import faults, members
from wordgames.jobs import groups as jobs
from wordgames.storage.tables import metadata


async def tables_that_hold(world, *traces):
    async with world.database.connection() as db:
        dumps = {name: str((await db.execute(select(it))).all()) for name, it in metadata.tables.items()}
    return {name for name, dump in dumps.items() if any(str(trace) in dump for trace in traces)}


@pytest.mark.parametrize("payload", [None, "play"])
async def test_once_added_the_bot_says_in_one_message_how_to_play_in_the_adders_language(world, payload):
    club = Club(world, ["Вера"], "ru", bot=False)
    club.group.add_bot(payload=payload)
    await world.settle()
    club.group.promote_bot()
    await world.settle()
    [greeting] = club.group.messages
    assert in_russian(greeting)
    await club.members[0].press("Филворд", greeting)
    assert "5×5" in club.last.text


async def test_our_other_commands_get_a_button_and_anyone_elses_no_answer(club):
    ann, *_ = club
    club.group.privacy_mode = False
    for command in ("/stats", "/challenge plant", "/Deleteme", "/review"):
        answer = await club.say(ann, command)
        assert buttons(answer)[0]["url"].startswith("https://t.me/wordgames_demo_bot")
        assert "plant" not in answer.text.lower()
    for command in ("/ban", "/wordle@other_bot", "hello /wordle", "/admin", "/"):
        assert await club.say(ann, command) is None


async def test_members_and_admins_each_see_their_commands(club, world):
    ann, bob, _ = club

    def listed(member, group=club.group):
        return {it["command"] for it in world.telegram.commands_for(member.user, group)}

    await world.telegram.changes.until(lambda: "ru" in world.telegram.descriptions, 10)
    assert listed(ann) - listed(bob) == {"settings", "language", "words"}
    assert listed(bob) - listed(bob, None) == {"guess"}
    assert "stats" in listed(bob, None) - listed(bob)


@pytest.mark.parametrize("hides_members", [False, True])
@takes_long
async def test_only_admins_change_settings_whatever_button_is_sent(club, hides_members):
    ann, bob, _ = club
    club.group.hides_members = hides_members
    for sender in (bob, members.CHANNEL):
        for command in ("/settings", "/language ru"):
            assert "admins" in (await club.say(sender, command)).text
    settings = await club.say(club.group.anonymous_admin, "/settings")
    before = labels(settings)
    for data in (*(it["callback_data"] for it in buttons(settings)), "gs:hour::0:3"):
        assert "admins" in await bob.tap(data, settings)
    for data in ("go:language:ru", "go:LANGUAGE:ru"):
        await bob.tap(data, settings)
    assert labels(await club.say(ann, "/settings")) == before
    assert in_russian(await club.say(club.group.anonymous_admin, "/language RU"))
    await ann.press("✓ English", settings)
    assert not in_russian(await club.say(bob, "/help"))


async def test_an_admin_is_not_taken_on_trust_when_telegram_cannot_say(club, world):
    ann, *_ = club
    for method in ("getChatMember", "getChatAdministrators"):
        world.telegram.fail(method, faults.server_error())
    assert "admins" in (await club.say(ann, "/language ru")).text


@on_both
@pytest.mark.parametrize("tell", [("old", "new"), ("new", "old"), ("old",), ("member", "new", "old")])
@takes_long
async def test_a_group_that_becomes_a_supergroup_keeps_its_game_table_card_and_settings(world, tell):
    club = Club(world, kind="group")
    ann, bob, cat = club
    await club.wordle(ann, "lime")
    await club.say(bob, "/guess lime")
    await cat.press("Join", await club.say(ann, "/daily"))
    await ann.press("Plain words", await club.say(ann, "/settings"))
    await club.wordle(ann)
    await world.stop()
    club.group.send(ann.user, to_bot("/guess crane"))
    club.group.upgrade(tell)
    club.group.send(bob.user, to_bot("/guess slate"))
    await world.start()
    await world.settle()
    assert rows(await club.say(cat, "/board")) == [("crane", "Ann"), ("slate", "Bob")]
    await club.say(cat, "plant", reply_to=club.last)
    assert table(await club.say(ann, "/top")) == ["1. Cat — 0 ★", "1. Cat — 25", "2. Bob — 10"]
    assert "Cat" in (await club.say(ann, "/daily")).text
    assert "Plain words: off" in labels(await club.say(ann, "/settings"))
    assert await world.sql("SELECT chat_id FROM groups") == [(club.group.id,)]


@on_both
async def test_a_board_that_waited_through_an_upgrade_does_not_follow_a_newer_one(world):
    club = ann, bob, _ = Club(world, kind="group")
    await club.wordle(ann)
    world.telegram.fail("sendMessage", faults.flood_wait(30), chat_id=club.group.id)
    club.group.send(ann.user, to_bot("/guess crane"))
    await until(lambda: world.sql("SELECT 1 FROM outbox WHERE failures > 0"))
    club.group.upgrade()
    club.group.send(bob.user, to_bot("/guess slate"))
    await club.group.until(lambda: club.group.messages and len(rows(club.last)) == 2)
    world.clock.advance(seconds=31)
    await world.settle()
    assert rows(club.last) == [("crane", "Ann"), ("slate", "Bob")]


@with_schedule
async def test_an_upgrade_that_only_a_refused_message_tells_of_is_followed_too(world):
    club = Club(world, kind="group")
    ann, bob, _ = club
    await club.wordle(ann)
    await world.stop()
    club.group.send(ann.user, to_bot("/guess crane"))
    club.group.upgrade(tell=())
    await world.start()
    await until(club.round)
    assert rows(await club.say(bob, "/guess slate")) == [("crane", "Ann"), ("slate", "Bob")]


@on_both
async def test_a_removed_bot_sends_nothing_and_forgets_the_group_in_thirty_days(world):
    gone, back = Club(world, ["Zebedee"]), Club(world)
    for club in (gone, back):
        await club.wordle(club.members[0], "lime")
        await club.say(club.members[0], "/guess lime")
        await club.members[0].press("Join", await club.say(club.members[0], "/daily"))
        club.group.remove_bot()
    await world.settle()
    calls = world.telegram.calls.total() - world.telegram.calls["getUpdates"]
    world.clock.advance(days=29)
    for job in (jobs.post_cards, jobs.clear_up):
        await world.run_job(job)
    assert world.telegram.calls.total() - world.telegram.calls["getUpdates"] == calls
    assert await tables_that_hold(world, "Zebedee")
    back.group.add_bot()
    await world.settle()
    world.clock.advance(days=2)
    await world.run_job(jobs.clear_up)
    assert await tables_that_hold(world, "Zebedee", gone.group.id, gone.members[0].id) == set()
    assert await world.sql("SELECT points FROM group_awards") == [(10,)]


@on_both
async def test_erasure_takes_a_members_points_and_name_and_leaves_the_game_to_the_others(world):
    club = Club(world, ["Zebedee", "Bob"])
    leaver, bob = club
    await club.wordle(leaver, "lime")
    await club.say(leaver, "/guess lime")
    await leaver.press("Join", await club.say(bob, "/daily"))
    await club.wordle(leaver)
    await club.say(leaver, "/guess crane")
    await leaver.say("/deleteme")
    await leaver.press("Yes")
    assert await tables_that_hold(world, "Zebedee", f"{leaver.id},") == set()
    assert rows(await club.say(bob, "/guess plant")) == [("crane", "Anonymous"), ("plant", "Bob")]
    assert table(await club.say(bob, "/top")) == ["1. Bob — 25"]


async def test_a_members_name_stays_text(world):
    club = Club(world, ["<b>&{name}", "@t.me/x"])
    await club.wordle(club.members[0])
    await club.say(club.members[0], "/guess crane")
    result = await club.say(club.members[1], "/guess plant")
    assert rows(result) == [("crane", "<b>&{name}"), ("plant", "@t.me/x")]
    assert "<code>@t.me/x</code>" in result.html
