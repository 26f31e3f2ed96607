"""A duel's card and messages stay true: of a hidden name, of its end, and of who can still play."""

import pytest

from tests.support.chat import buttons, labels, on_both
from tests.support.duels import PLANT, duel, news, play, ranking, rig, tell
from wordgames.model import duels


async def card_and_link(club):
    card = await club.say(club.members[0], "/duel")
    return card, await rig(club.world, "/start " + buttons(card)[0]["url"].partition("?start=")[2], PLANT)


@on_both
async def test_hiding_a_name_and_showing_it_again_reach_the_card_and_the_messages(club):
    ann, bob, _ = club.members
    card, link = await card_and_link(club)
    await play(ann, link, "crane")
    await play(bob, link, "plant")
    await tell(club.world)
    await bob.say("/settings")
    for name in ("Anonymous", "Bob"):
        await bob.press("Name on leaderboards")
        await tell(club.world)
        assert [ranking(it) for it in (card, *news(ann))] == [[f"1. {name} — 1/6"]] * 2


@on_both
@pytest.mark.parametrize("rival_sits_first", [True, False])
async def test_whoever_has_finished_hears_when_the_rest_run_out_of_time(world, rival_sits_first):
    ann, bob = world.player("Ann"), world.player("Bob")
    link = await duel(ann)
    moves = [(ann, "plant"), (bob, "crane")]
    for player, word in reversed(moves) if rival_sits_first else moves:
        await play(player, link, word)
    await tell(world)
    assert news(ann) == []
    world.clock.advance(days=7)
    await tell(world)
    assert [ranking(it) for it in news(ann)] == [["1. Ann — 1/6", "2. Bob — not solved"]]


async def test_the_last_to_finish_hears_nothing_more_at_the_close(world):
    ann, bob = world.player("Ann"), world.player("Bob")
    link = await duel(ann)
    await play(bob, link, "crane")
    await play(ann, link, "plant")
    await bob.say("plant")
    await tell(world)
    heard = [len(it.user.messages) for it in (ann, bob)]
    world.clock.advance(days=7)
    await tell(world)
    assert [len(it.user.messages) for it in (ann, bob)] == heard


@on_both
@pytest.mark.parametrize("told_before", [True, False])
async def test_a_starter_who_gave_up_before_any_move_is_not_asked_to_play(world, told_before):
    ann, bob = world.player("Ann"), world.player("Bob")
    link = await duel(ann)
    await play(bob, link, "plant")
    if told_before:
        await tell(world)
        assert "Play" in labels(ann.last)
    await ann.say(link)
    await ann.give_up()
    result = ann.last
    await tell(world)
    await ann.press("All results", result)
    assert [("Play" in labels(it), "Send to a friend" in labels(it)) for it in news(ann)] == [
        (False, True)
    ] * 2


async def test_a_full_duels_card_offers_no_seat(club, monkeypatch):
    monkeypatch.setattr(duels, "SEATS", 2)
    card, link = await card_and_link(club)
    for player, offered in zip(club.members, (1, 0), strict=False):
        await play(player, link, "crane")
        await tell(club.world)
        assert len(buttons(card)) == offered
