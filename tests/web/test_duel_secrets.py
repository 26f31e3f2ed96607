"""No letter, path or answer of a duel reaches anyone who can still play it."""

import json
import re

import pytest

from tests.support.chat import GRID, edit_lists, following, labels, on_sqlite, wordle
from tests.support.duels import PLANT, duel, erase, news, play, tell, token_of
from tests.support.quick import needs_processes, takes_long
from tests.support.world import ADMIN, jobs_by_hand

pytestmark = [jobs_by_hand, on_sqlite]

READS = ("home", "duels", "wordle", "fillword", "stats")
COMMANDS = ("/duels", "/board", "/review", "/solve crane", "/stats", "/start", "/export")


@pytest.fixture
def friends(world):
    return [world.player(name) for name in ("Ann", "Bob", "Cat")]


async def all_that_reaches(player, api, link):
    """By every command, button, route and file."""
    for command in COMMANDS:
        await player.say(command)
    for action in ("table", "rematch"):
        await player.tap(f"duel:{action}:{token_of(link)}")
    paths = list(READS)
    for (round_id,) in await player.world.sql("SELECT id FROM rounds"):
        paths += [f"rounds/{round_id}", f"wordle?round={round_id}", f"wordle/{round_id}/review"]
        for button in ("review", "reveal", "rp", "resume"):
            await player.tap(f"{button}:{round_id}" + "::0" * (button == "rp"))
    answers = [await api(player, path) for path in paths]
    messages = [
        (it.html, it.keyboard, it.file and it.file.kind == "document" and it.file.content.decode())
        for it in player.user.messages
    ]
    assert not [
        it for it in player.user.messages if it.file and it.file.kind == "photo" and "Duel" in it.text
    ]
    return json.dumps([answers, messages, player.user.toasts], ensure_ascii=False).lower()


@pytest.mark.parametrize(
    ("game", "own_move", "moves"),
    [(PLANT, "moist", ["fjord", "nymph", "plant"]), (GRID, "/hint", ["stop", "lime", "word", "cake"])],
    ids=["wordle", "fillword"],
)
@takes_long
async def test_nothing_reaches_the_starter_or_a_player_before_they_finish(
    world, api, friends, game, own_move, moves
):
    starter, playing, done = friends
    link = await duel(starter, game)
    await play(playing, link, own_move)
    await play(done, link, *moves)
    await tell(world)
    secret = rf"\b({'|'.join(' ?'.join(it) for it in moves if it != 'word')})\b|\[2, ?3, ?7|paths"
    for reader in (starter, playing):
        assert "Cat" in news(reader)[0].text
        assert re.findall(secret, await all_that_reaches(reader, api, link)) == []

    await playing.say(link)
    await playing.give_up()
    state = await api(playing, "duels/open", {"token": token_of(link)})
    assert state["round"]["duel"]["lines"][0]["words"] == moves


@takes_long
async def test_the_link_is_the_only_way_in(world, api, http, friends):
    ann, bob, stranger = friends
    link = await duel(ann)
    await play(bob, link, "crane")
    round_id = (await bob.round()).id
    await play(ann, link, "plant")
    await ann.press("Rematch")
    rematch = (await ann.round()).duel
    assert rematch not in json.dumps(await api(bob, f"rounds/{round_id}"))
    assert "round" not in await api(bob, f"duels/{round_id}/rematch", {}), "not before he has finished"

    await stranger.say("/start")
    assert await api(stranger, f"duels/{round_id}/rematch", {}) == 404
    assert await api(stranger, f"wordle/{round_id}/guess", {"word": "plant"}) == 404
    headers = {"Authorization": f"tma {stranger.user.init_data()}"}
    assert (await http.get(f"/api/changes?watch=duel:{round_id}", headers=headers)).status == 404
    for token in (token_of(link)[:-1], "", "%", token_of(link).upper() + "0"):
        assert "round" not in str(await api(stranger, "duels/open", {"token": token}))
    assert not re.search(
        f"{token_of(link)}|{rematch}|\\bbob\\b", await all_that_reaches(stranger, api, "_00")
    )


async def test_a_starter_who_has_not_played_does_not_export_the_way_into_the_rematch(world, friends):
    ann, bob, cat = friends
    link = await duel(ann)
    for player in (bob, cat):
        await play(player, link, "plant")
    await cat.press("Rematch")
    exported = (await ann.say("/export")).file.content.decode()
    assert (token_of(link) in exported, (await cat.round()).duel in exported) == (True, False)


async def test_the_stream_and_the_tag_follow_a_rivals_move_and_tell_nothing_of_it(world, http, friends):
    ann, bob, _ = friends
    link = await duel(ann)
    await play(ann, link, "moist")
    round_id, headers = (await ann.round()).id, {"Authorization": f"tma {ann.user.init_data()}"}
    before = await http.get(f"/api/rounds/{round_id}", headers=headers)
    headers["If-None-Match"] = before.headers["ETag"]
    assert (await http.get(f"/api/rounds/{round_id}", headers=headers)).status == 304
    async with http.get(f"/api/changes?watch=duel:{round_id}", headers=headers) as stream:
        assert await stream.content.readuntil(b"\n\n") == b"data: changed\n\n"
        await play(bob, link, "crane")
        assert await stream.content.readuntil(b"\n\n") == b"data: changed\n\n"
    after = await http.get(f"/api/rounds/{round_id}", headers=headers)
    (line,) = (await after.json())["round"]["duel"]["lines"]
    assert (line["rows"], line["words"]) == ([["grey", "grey", "green", "green", "grey"]], [])


async def test_giving_up_or_erasing_ones_data_gives_no_second_look(world, api, friends):
    ann, bob, cat = friends
    link = await duel(ann)
    await play(ann, link, "fjord")
    await bob.say(link)
    assert "FJORD" not in (await bob.give_up()).text, "the others' words are for those with a seat"
    assert "You gave up" in (await bob.say(link)).text
    assert "Bob" not in (await ann.say("/board")).text
    await cat.say(link)
    for player in (bob, cat):
        await erase(player)
        assert "had your attempt" in (await player.say(link)).text
        assert (
            "had your attempt"
            in (await api(player, "duels/open", {"token": token_of(link)}))["outcome"]["text"]
        )


@needs_processes
async def test_the_solver_and_a_challenges_review_wait_and_other_reviews_do_not(world, api, friends):
    ann, bob, _ = friends
    await wordle(bob, "lime")
    ordinary = await bob.round()
    await bob.say("lime")
    await play(bob, following(await ann.say("/challenge plant")), "crane")
    challenge = await bob.round()
    await bob.say("plant")
    await bob.say(await duel(ann))
    for command in ("/solve", "/review"):
        assert "Finish your Wordle first" in (await bob.say(command)).text
    assert await api(bob, f"wordle/{challenge.id}/review") == 409
    assert "review" in await api(bob, f"wordle/{ordinary.id}/review")


async def test_no_report_takes_the_word_to_an_admin_who_may_be_playing(world, friends):
    admin, (ann, *_) = world.player(user_id=ADMIN), friends
    await ann.say(await duel(admin))
    round_id = (await ann.round()).id
    assert "Report" not in labels(await ann.say("plant"))
    await ann.tap(f"rp:{round_id}:plant:0")
    assert await world.sql("SELECT * FROM feedback") == []


async def test_rude_guesses_and_names_are_hidden_and_a_blocked_answer_is_dealt_to_nobody_new(
    world, api, friends
):
    ann, bob, cat = friends
    link, troll = await duel(ann), world.player("visit spam.com")
    await bob.say(link)
    await play(troll, link, "fjord", "nymph")
    await edit_lists(world, "en", blocked=frozenset({"fjord", "plant"}))
    assert "link is broken" in (await cat.say(link)).text
    result = await bob.say("plant")
    seen = result.text + json.dumps(await api(bob, "duels/open", {"token": token_of(link)}))
    assert ("NYMPH" in seen, "Anonymous" in seen, re.search("fjord|spam", seen, re.IGNORECASE)) == (
        True,
        True,
        None,
    )
