"""Who may use /admin, and finding, hiding and showing players."""

import re

from sqlalchemy import select

from tests.support.chat import labels, on_both, table, win, wordle
from tests.support.quick import takes_long
from wordgames.bot.admin import _ORDERS
from wordgames.storage.tables import metadata


def listed(message):
    return re.findall(r"^(.+) · ID \d+ — ", message.text, re.MULTILINE)


async def operators_tables(world):
    names = ("bans", "word_rules", "wanted_words", "feedback", "announcements", "scores")
    async with world.database.transaction() as db:
        return [(await db.execute(select(metadata.tables[name]))).all() for name in names]


@takes_long
async def test_for_anyone_else_there_is_no_such_command_or_button(world, admin, deeds):
    player = world.player("Ann")
    await win(player, "/wordle 4")
    await wordle(player, "plant")
    await player.say("zzzzz")
    await player.press("Suggest")
    await player.say("/feedback Hello")
    await admin.say("/admin announce Hello")
    [(draft,)], [(note,)] = [await world.sql(f"SELECT id FROM {it}") for it in ("announcements", "feedback")]
    rests = {
        "send": f"{draft} all",
        "discard": draft,
        "answer": f"{note} Hi",
        "close": note,
        "hide": player.id,
    }
    before, unknown = await operators_tables(world), (await player.say("/nonsense")).text
    for verb in _ORDERS:
        await player.tap(f"go:admin:{verb} {rests.get(verb, 'zzzzz')}".strip())
        assert player.last.text == unknown, verb
    assert (await player.say("/admin")).text == unknown
    assert (await operators_tables(world), deeds()) == (before, [])


async def test_a_former_admins_prompt_is_dead(world, admin):
    await admin.say("/admin block")
    world.settings["admin_ids"] = "1"
    await world.restart()
    assert "do not know" in (await admin.say("crane")).text
    assert await world.sql("SELECT * FROM word_rules") == []


@takes_long
async def test_no_order_fails_on_nonsense(world, admin):
    for verb in [*_ORDERS, "nonsense"]:
        for rest in ("9" * 18, "<b>\x00 & я" + "9" * 30):
            assert "Sorry" not in (await admin.say(f"/admin {verb} {rest}")).text
    assert "<code>announce</code>" in admin.last.html


@on_both
@takes_long
async def test_a_player_is_taken_off_the_leaderboard_and_put_back_with_all_their_points(world, admin, deeds):
    cheat, honest = world.player("Cheat"), world.player("Ann")
    await win(cheat, "/wordle 6")
    await win(honest, "/wordle 4")
    await admin.say("/admin")
    await admin.press("Moderate")
    await admin.press("Cheat")
    await admin.say(f"/admin HIDE {cheat.id}")
    await win(cheat, "/wordle 5")
    assert table(await cheat.say("/top")) == ["1. Ann — 10"]
    assert "rank 1" in (await honest.say("/stats")).text
    assert f"Cheat · ID {cheat.id} — 75 points, hidden" in (await admin.say("/admin find cheat")).text
    await admin.press("Cheat")
    assert table(await honest.say("/top")) == ["1. Cheat — 75", "2. Ann — 10"]
    assert deeds() == [f"set player {cheat.id} to unlisted={it}" for it in (True, True, False)]
    assert "no player 5" in (await admin.say("/admin hide 5")).text
    for malformed in ("hide", "hide Cheat", "hide " + "9" * 30):
        assert "needs the player's id" in (await admin.say(f"/admin {malformed}")).text
    assert "/admin show ID" in (await admin.say("/admin show")).text


@on_both
@takes_long
async def test_players_are_found_by_id_or_by_the_start_of_any_word_of_their_name(world, admin):
    names = ["Ann Lee", "Annabel", "xX_Lee_Xx", "Пётр Иванов", "<3 & 100%", "🙂", "ﷺ" * 64]
    players = [world.player(name) for name in names]
    for player in players:
        await player.say("/start")
    for text, found in {
        "ANN": ["Ann Lee", "Annabel"],
        "ann   l": ["Ann Lee"],
        "lee": ["Ann Lee", "xX_Lee_Xx"],
        "петр": ["Пётр Иванов"],
        "ИВАН": ["Пётр Иванов"],
        "<3": ["<3 & 100%"],
        "🙂": ["🙂"],
        players[1].id: ["Annabel"],
        "%": [],
    }.items():
        assert listed(await admin.say(f"/admin find {text}")) == found, text

    players[1].user.profile["first_name"] = "Bella"
    await players[1].say("/start")
    assert listed(await admin.say("annab")) == [], "it goes on asking"
    assert listed(await admin.say("bell")) == ["Bella"]


@on_both
@takes_long
async def test_erasure_lifts_no_ban_but_the_admin_can(world, admin):
    cheat = world.player("Cheat")
    await win(cheat, "/wordle 4")
    await admin.say(f"/admin hide {cheat.id}")
    await cheat.confirm("Erase", await cheat.say("/privacy"))
    assert listed(await admin.say("/admin players")) == ["Erased their data"]
    await win(cheat, "/wordle 5")
    assert table(await cheat.say("/top")) == []

    await cheat.confirm("Erase", await cheat.say("/privacy"))
    await admin.press(f"↩️ {cheat.id}")
    assert str(cheat.id) not in labels(admin.last)
    await win(cheat, "/wordle 6")
    assert table(await cheat.say("/top")) == ["1. Cheat — 50"]
