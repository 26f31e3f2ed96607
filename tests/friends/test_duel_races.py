"""What happens in a duel at the same moment has one right result, on both databases and across replicas."""

import asyncio

import aiohttp
import pytest

from tests.operations.replicas import second_replica, use_mode
from tests.support.chat import buttons, on_both
from tests.support.duels import PLANT, duel, erase, news, play, ranking, rig, tell, token_of
from tests.support.quick import takes_long
from wordgames.model.duels import SEATS

pytestmark = on_both


@pytest.fixture
async def at_once(world):
    """Posts each (player, path, body) to the app's API, on two replicas by turns."""
    await use_mode(world, "webhook")
    async with second_replica(world) as other, aiohttp.ClientSession() as http:

        async def post(url, player, path, body):
            headers = {"Authorization": f"tma {player.user.init_data()}"}
            async with http.post(f"{url}/api/{path}", json=body, headers=headers) as response:
                assert response.status == 200
                return await response.json()

        urls = [world.public_url, f"http://127.0.0.1:{other.port}"]
        yield lambda requests: asyncio.gather(*(post(urls[at % 2], *it) for at, it in enumerate(requests)))


async def opened(at_once, link, players):
    states = await at_once((it, "duels/open", {"token": token_of(link)}) for it in players)
    return {player: state["round"]["id"] for player, state in zip(players, states, strict=True)}


def guessing(boards, word):
    return [(player, f"wordle/{round_id}/guess", {"word": word}) for player, round_id in boards.items()]


@takes_long
async def test_two_who_finish_and_ask_for_a_rematch_at_once_meet_in_one(world, at_once):
    players = [world.player("Ann"), world.player("Bob")]
    boards = await opened(at_once, await duel(players[0]), players)
    await at_once(guessing(boards, "crane"))
    await at_once(guessing(boards, "plant"))
    await tell(world)
    (first,), (second,) = ([ranking(it) for it in news(player)] for player in players)
    assert (first, len(first)) == (second, 2)

    await at_once((player, f"duels/{round_id}/rematch", {}) for player, round_id in boards.items())
    assert await world.sql("SELECT count(*) FROM duels") == [(2,)]
    assert len({(await it.round()).duel for it in players}) == 1


async def test_a_link_that_is_opened_twice_at_once_gives_one_board(world, at_once):
    link, newcomer = await duel(world.player()), world.player()
    states = await at_once([(newcomer, "duels/open", {"token": token_of(link)})] * 4)
    assert len({it["round"]["id"] for it in states}) == 1
    assert await world.sql("SELECT count(*) FROM rounds") == [(1,)]


@takes_long
async def test_fifty_get_a_seat_and_one_message_each_and_the_card_keeps_to_the_limit(club, at_once):
    world = club.world
    world.telegram.flood_control = True
    card = await club.say(club.members[0], "/duel")
    link = await rig(world, "/start " + buttons(card)[0]["url"].partition("?start=")[2], PLANT)
    # The longest that names can be: Telegram counts each of these as two.
    players = [world.player("🦊" * 30) for _ in range(SEATS + 2)]
    boards = await opened(at_once, link, players)
    moves = await at_once(guessing(boards, "crane"))
    late = [player for player, it in zip(players, moves, strict=True) if it["outcome"]["kind"] == "refused"]
    assert [it["outcome"]["text"] for it in moves if it["outcome"]["text"]] == [
        "This duel is full: it takes 50 players."
    ] * 2
    assert "is full" in (await world.player().say(link)).text

    seated = [(player, boards[player]) for player in players if player not in late]
    for start in range(0, SEATS, 25):
        await at_once(guessing(dict(seated[start : start + 25]), "plant"))
        await tell(world)
    assert {tuple(len(ranking(it)) for it in news(player)) for player, _ in seated} == {(SEATS,)}
    assert [news(it) for it in late] == [[], []]
    assert (club.group.messages, len(ranking(card))) == ([card], SEATS)
    assert (world.telegram.rejections, world.telegram.errors[429]) == ([], 0)


@takes_long
async def test_an_erasure_in_mid_duel_takes_the_board_out_and_leaves_the_duel(world, at_once):
    ann, bob, cat = (world.player(name) for name in ("Ann", "Bob", "Cat"))
    link = await duel(ann)
    await play(bob, link, "crane")
    await play(ann, link, "plant")
    await tell(world)
    assert ranking(*news(bob)) == ["1. Ann — 1/6"]

    boards = await opened(at_once, link, [bob, cat])
    await ann.say("/deleteme")
    await asyncio.gather(ann.press("Yes"), at_once(guessing(boards, "slate")))
    await tell(world)
    assert "Ann" not in news(bob)[0].text
    assert ranking(await bob.say("plant")) == ["1. Bob — 3/6"]
    assert await world.sql("SELECT starter_id FROM duels") == [(None,)]
    assert "had your attempt" in (await ann.say(link)).text

    await erase(bob)
    assert ranking(await cat.say("plant")) == ["1. Cat — 2/6"]
