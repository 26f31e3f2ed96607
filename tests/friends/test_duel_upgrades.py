"""A duel's card, when its group becomes a supergroup."""

from tests.support.chat import buttons, on_both
from tests.support.duels import PLANT, play, ranking, rig, tell
from tests.support.groups import Club
from wordgames.jobs.groups import follow_upgrades


async def start_duel(club):
    card = await club.say(club.members[0], "/duel")
    return await rig(club.world, "/start " + buttons(card)[0]["url"].partition("?start=")[2], PLANT)


def cards(club):
    """Those in the chat that the group has now."""
    return [it for it in club.group.chat.from_bot if it.text.startswith("⚔️")]


@on_both
async def test_an_open_duels_card_moves_and_stays_live(world):
    ann, bob, _ = club = Club(world, kind="group")
    await start_duel(club)
    world.clock.advance(days=8)
    link = await start_duel(club)
    await play(ann, link, "crane", "plant")
    await tell(world)
    club.group.upgrade()
    await world.settle()
    [card] = cards(club)
    assert ranking(card) == ["1. Ann — 2/6"]
    await play(bob, link, "plant")
    await tell(world)
    assert (cards(club), ranking(card)) == ([card], ["1. Bob — 1/6", "2. Ann — 2/6"])


@on_both
async def test_a_duel_that_began_before_the_bot_heard_of_the_upgrade_keeps_its_card(world):
    ann, *_ = club = Club(world, kind="group")
    await club.say(ann, "/wordle 5")
    old_chat = club.group.id
    club.group.upgrade(tell=())
    link = await start_duel(club)
    world.app.backend.telegram.upgrades[old_chat] = club.group.id
    await world.run_job(follow_upgrades)
    await play(ann, link, "plant")
    await tell(world)
    assert [*map(ranking, cards(club))] == [["1. Ann — 1/6"]]
