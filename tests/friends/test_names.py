"""Whose language decides that a stranger's name is rude, and names that look like links."""

from tests.support.chat import buttons, following
from tests.support.duels import PLANT, duel, play, ranking, rig, tell
from tests.support.groups import Club

RUDE_IN_GERMAN = "Scheiße"


async def test_a_challenges_news_hides_a_name_that_is_rude_to_its_setter(world):
    setter, stranger = world.player("Jana", "de"), world.player(RUDE_IN_GERMAN)
    await play(stranger, following(await setter.say("/challenge plant en")), "plant")
    assert ("1/6" in setter.last.text, RUDE_IN_GERMAN in setter.last.text) == (True, False)


async def test_a_duels_card_hides_a_name_that_is_rude_in_the_groups_language(world):
    club = Club(world, language="de")
    card = await club.say(club.members[0], "/duel")
    link = await rig(world, "/start " + buttons(card)[0]["url"].partition("?start=")[2], PLANT)
    await play(world.player(RUDE_IN_GERMAN), link, "plant")
    await tell(world)
    assert ranking(card) == ["1. Anonym — 1/6"]


async def test_a_player_whose_name_looks_like_a_link_gets_their_duels_result(world):
    player = world.player("J.R.")
    assert ranking(await play(player, await duel(player), "plant")) == ["1. J.R. — 1/6"]
