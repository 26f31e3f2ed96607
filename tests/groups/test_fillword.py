from dataclasses import replace

from tests.support.chat import CAKE, GRID, LIME, STOP, WORD, labels, on_both, table
from tests.support.groups import Club


@on_both
async def test_each_member_has_their_own_selection_and_earns_a_point_a_letter(club):
    ann, bob, cat = club
    board = await club.fillword(ann)
    assert await ann.tap_cells(STOP[:2], board) == "S T"
    assert await bob.tap_cells(LIME[:3], board) == "L I M"
    assert board.edits == 0
    assert "STOP found" in await ann.tap_cells(STOP[2:], board)
    assert "LIME found" in await bob.tap_cells(LIME[3:], board)
    assert "✅ STOP — Ann\n✅ LIME — Bob" in board.text
    assert "✅ WORD — Bob" in (await club.say(bob, "word", reply_to=board)).text
    newest = club.last
    await cat.tap_cells(CAKE, board)
    [result] = [message for message in club.group.messages if "Every word is found" in message.text]
    assert "Bob: +8 points\nAnn: +4 points\nCat: +4 points" in result.text
    assert result.photo
    assert labels(newest).count("✅") == 16
    assert table(await club.say(ann, "/top")) == ["1. Bob — 8", "2. Ann — 4", "2. Cat — 4"]


async def test_a_selection_over_a_word_that_someone_else_finds_starts_again(club):
    ann, bob, _ = club
    board = await club.fillword(ann)
    await ann.tap_cells(STOP[:2], board)
    await club.say(bob, "/guess stop")
    assert await ann.tap_cells(LIME[:1], board) == "L"


async def test_extras_and_hints_are_shared_and_a_double_tap_spends_one_hint(club, world):
    ann, bob, cat = club
    await club.fillword(ann)
    assert "Ann: 💎 TOPS" in (await club.say(ann, "/guess tops")).text
    assert "already" in (await club.say(bob, "/guess tops")).text
    board = await club.say(bob, "/guess spot")
    await cat.tap_cells([4, 5, 6, 7], board)
    assert "earns" in await cat.press("Check", board)
    world.glance()
    world.clock.stand_still()
    await cat.press("Hint (2)", board)
    cat.user.tap(board, cat.button("Hint (1)", board)["callback_data"])
    await world.settle()
    assert (await club.round()).game.effort == 1
    assert "W O _ _" in (await club.say(ann, "/hint")).text
    assert table(await club.say(ann, "/top")) == []


async def test_a_plain_word_is_a_move_only_if_it_is_hidden(club, world):
    ann, bob, _ = club
    club.group.privacy_mode = False
    await club.fillword(ann)
    world.clock.advance(hours=1)
    assert await club.say(ann, "tops") is None
    assert "✅ LIME — Bob" in (await club.say(bob, "Lime!")).text
    assert await club.say(bob, "lime") is None


async def test_a_forged_button_reaches_no_other_chats_game(club, world):
    ann, *_ = club
    other = Club(world, ["Eve"])
    [eve] = other
    await club.fillword(ann)
    await club.rig(replace(GRID, found=(STOP, LIME, WORD)))
    question = await club.say(ann, "/giveup")
    theirs, own = await club.round(), await other.fillword(eve)
    await eve.say("/fillword easy")
    private = await eve.round()
    yes = question.keyboard[0][0]["callback_data"]
    for data in (yes, f"gr:{theirs.id}", f"ask:{theirs.id}", f"hint:{theirs.id}:0", f"c:{theirs.id}:10"):
        for message in (own, eve.last):
            assert "changes nothing" in await eve.tap(data, message)
    for data in (f"c:{private.id}:0", f"giveup:{private.id}", "del:0", "sw:strict:1", "gs:hour::0:99"):
        assert "changes nothing" in await eve.tap(data, own)
    assert (await club.round(), await eve.round()) == (theirs, private)
