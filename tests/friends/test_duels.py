"""A duel in the chat: its link, its ranking, its limits, its card in a group and its rematch."""

import re
from dataclasses import replace

import pytest

from tests.support.chat import GRID, awards, buttons, following, in_russian, labels, on_both, rows, squares
from tests.support.duels import PLANT, duel, erase, news, play, ranking, rig, tell, token_of
from tests.support.quick import takes_long
from wordgames.jobs import duels as jobs
from wordgames.jobs import tidying
from wordgames.model.duels import Score
from wordgames.services.friends import duels
from wordgames.storage.friends import duel_boards


@pytest.fixture
def friends(world):
    return [world.player(name) for name in ("Ann", "Bob", "Cat")]


@on_both
@takes_long
async def test_friends_play_one_word_on_their_own_boards_and_each_hears_of_the_others(world, friends):
    ann, bob, cat = friends
    link = await duel(ann)
    assert await ann.round() is None, "no clock runs while she passes the link on"
    await ann.press("Play")
    assert "Once you move" in ann.last.text
    assert "Once you move" not in (await ann.say("crane")).text

    board = await bob.say(link)
    assert f"{squares('--GG-')} Ann 1/6" in board.text
    assert "Bob" not in (await ann.say("slate")).text, "he has not moved"
    result = await bob.say("plant")
    assert all(it in result.text for it in ("1. Bob — 1/6", "Ann — playing, 2/6", "CRANE", "SLATE"))
    assert "Bob 1/6 ✅" in (await ann.say("/board")).text
    assert "You against Bob: 0 : 1" in (await ann.say("plant")).text
    await tell(world)

    world.clock.advance(days=1)
    last = await play(cat, link, "crane", "plant")
    await tell(world)
    order = ["1. Bob — 1/6", "2. Cat — 2/6", "3. Ann — 3/6"]
    assert [[ranking(it) for it in news(player)] for player in friends] == [[order], [order], []]
    assert ranking(last) == order
    assert [await awards(it) for it in friends] == [[], [], []]


@takes_long
async def test_equal_guesses_are_ranked_by_time_and_losses_share_the_last_rank(world, friends):
    ann, bob, cat = friends
    link, dan = await duel(ann), world.player("Dan")
    await play(ann, link, "crane")
    world.clock.advance(minutes=5)
    await ann.say("plant")
    await play(bob, link, "slate", "plant")
    for loser, words in ((cat, ["crane"]), (dan, ["crane", "slate"])):
        await play(loser, link, *words)
        await loser.give_up()
    assert ranking(dan.last) == ["1. Bob — 2/6", "2. Ann — 2/6", "3. Cat — not solved", "3. Dan — not solved"]


@takes_long
async def test_a_fillword_is_ranked_by_stars_and_its_board_never_changes_height(world, friends):
    ann, bob, _ = friends
    link = await duel(ann, GRID)
    board = await ann.say(link)
    assert ("clock starts" in ann.user.messages[-2].text, "Once you move" in board.text) == (True, True)
    height = board.text.count("\n")
    await play(bob, link, "/hint", "stop", "lime")
    await ann.tap_cells(GRID.paths[0], board)
    assert ("Bob 2/4" in board.text, board.text.count("\n")) == (True, height)
    await play(bob, "word", "cake")
    world.clock.advance(minutes=1)
    result = await play(ann, "lime", "word", "cake")
    assert result.file
    assert ranking(result) == ["1. Ann — ★★★★★", "2. Bob — ★★★★☆"]


async def test_the_command_takes_a_game_and_a_level_as_people_type_them(world):
    player = world.player()
    for asked, puzzle in [
        ("", "Wordle · 5 letters"),
        ("hard", "Wordle · 6 letters"),
        ("Fillword", "Fillword · 5×5"),
        ("easy, fillword!", "Fillword · 4×4"),
        ("филворд 6", "Fillword · 6×6"),
        ("chess", "do not know"),
        ("wordle fillword", "do not know"),
        ("wordle 9", "do not know"),
    ]:
        assert puzzle in (await player.say(f"/duel {asked}")).text


async def test_the_board_is_in_the_duels_language_and_the_news_in_the_readers(world):
    vera, bob = world.player("Вера", "ru"), world.player("Bob")
    link = await duel(vera, replace(PLANT, answer="актер"))
    await play(vera, link, "актер")
    assert "Russian" in (await bob.say(link)).text
    await bob.say("актер")
    await tell(world)
    assert in_russian(vera.last)
    assert "Bob" in vera.last.text


@on_both
async def test_after_seven_days_an_unfinished_board_has_lost_and_nobody_can_begin(world, friends):
    ann, bob, cat = friends
    link = await duel(ann)
    board = await play(ann, link, "crane")
    await play(bob, link, "plant")
    await tell(world)
    world.clock.advance(days=7)
    await tell(world)
    (message,) = news(ann)
    assert ("has closed" in message.text, ranking(message)) == (True, ["1. Bob — 1/6", "2. Ann — not solved"])
    assert "has closed" in (await cat.say(link)).text
    assert "won" not in (await ann.say("plant")).text
    assert "over" in await ann.press("Give up", board)
    for _stored in (False, True):
        result = await ann.say(link)
        assert all(it in result.text for it in ("closed", "PLANT", "2. Ann — not solved"))
        world.clock.advance(days=2)
        await world.run_job(tidying.close_dailies)
    assert await world.sql("SELECT 1 FROM rounds WHERE ended_at IS NULL") == []


@takes_long
async def test_a_player_may_have_ten_unfinished_and_each_keeps_its_own_board(world, friends):
    ann, bob, _ = friends
    links = [await duel(ann) for _ in range(duels.MAX_OPEN - 1)] + [await duel(bob)]
    await play(ann, links[-1], "crane")
    extra = await duel(bob)
    for refused in ("/duel", extra):
        assert "10 unfinished duels" in (await ann.say(refused)).text
    assert [word for _, word in rows(await play(ann, links[0], "slate"))] == ["SLATE"]
    assert [word for _, word in rows(await ann.say(links[-1]))] == ["CRANE"]
    await ann.say("plant")
    assert "5 letters" in (await ann.say(extra)).text
    assert not [it for it in await world.sql("SELECT * FROM counters") if token_of(extra) in str(it)]


@takes_long
async def test_the_list_has_open_and_recent_duels_and_the_words_that_were_set(world, friends):
    ann, bob, _ = friends
    assert "your own board" in (await ann.say("/duels")).text
    done, waiting = await duel(bob), await duel(ann)
    await play(bob, done, "crane", "plant")
    await play(ann, done, "plant")
    await play(bob, following(await ann.say("/challenge lime")), "lime")
    listed = await ann.say("/duels")
    assert re.search(r"your turn\n.*place 1 of 2\nBob\n\n.*\nLIME: finished by 1", listed.text)
    assert token_of(waiting) in ann.button("▶️")["callback_data"]
    await ann.press("LIME")
    assert "Bob — 1/6" in ann.last.text


@on_both
async def test_a_groups_card_lists_results_as_they_come_and_never_a_letter(club):
    world, (ann, bob, _) = club.world, club
    card = await club.say(ann, "/duel")
    link = await rig(world, "/start " + buttons(card)[0]["url"].partition("?start=")[2], PLANT)
    await play(ann, link, "crane")
    await play(bob, link, "slate", "plant")
    await tell(world)
    assert (club.group.messages, ranking(card)) == ([card], ["1. Bob — 2/6"])
    assert "Ann — playing, 1/6" in card.text
    assert not re.search("crane|slate|plant|🟩", card.text, re.IGNORECASE)

    await erase(bob)
    await tell(world)
    assert "Bob" not in card.text
    world.clock.advance(days=7)
    await tell(world)
    assert ("has closed" in card.text, buttons(card)) == (True, [])


async def test_where_the_bot_has_a_main_app_the_card_opens_that(club):
    club.world.telegram.main_app = f"{club.world.public_url}/app"
    await club.world.restart()
    assert "?startapp=d_" in buttons(await club.say(club.members[0], "/duel fillword"))[0]["url"]


@on_both
@takes_long
async def test_a_rematch_invites_those_who_played_once_and_keeps_the_score(world, friends):
    ann, bob, cat = friends
    link = await duel(ann, replace(PLANT, answer="lime"))
    assert "Rematch" not in labels(await play(ann, link, "lime")), "there is nobody to invite"
    await play(bob, link, "cake", "lime")
    await cat.say(link)
    result = await ann.say(link)
    for _ in range(2):
        await ann.press("Rematch", result)
        assert "4 letters" in ann.last.text
        await tell(world)
    assert (len(news(bob)), news(cat)) == (1, [])
    assert "Ann wants a rematch!" in bob.last.text

    await bob.press("Play")
    assert (await bob.round()).duel == (await ann.round()).duel != token_of(link)
    await ann.say(*await ann.misses(1))
    await ann.win()
    assert "You against Ann: 1 : 1" in (await bob.win()).text
    await tell(world)
    assert "You against Bob: 1 : 1" in ann.last.text


@on_both
@takes_long
async def test_the_score_counts_only_duels_in_which_both_have_sat_and_finished(world, friends):
    ann, bob, _ = friends
    lost, won = ("crane", None), ("plant",)
    for hers, his in [(won, lost), (lost, won), (lost, lost), (won, (None,)), ((None,), won), (won, lost)]:
        link = await duel(ann)
        for player, moves in ((ann, hers), (bob, his)):
            await play(player, link, *filter(None, moves))
            if None in moves:
                await player.give_up()
    link = await duel(ann)
    await play(bob, link, "crane")
    await play(ann, link, "plant")
    async with world.database.connection() as db:
        assert await duel_boards.scores(db, ann.id, [bob.id], world.clock()) == {bob.id: Score(2, 1, 1)}
        assert await duel_boards.scores(db, bob.id, [ann.id], world.clock()) == {ann.id: Score(1, 2, 1)}


@takes_long
async def test_a_rematch_cannot_be_used_to_pester_someone_who_does_not_answer(world, friends):
    ann, bob, _ = friends

    async def meet():
        link = await duel(ann)
        await play(bob, link, "plant")
        return await play(ann, link, "plant")

    async def invitations_after_rematch(result):
        await ann.press("Rematch", result)
        assert "Rematch" not in labels(await ann.win())
        await tell(world)
        return len(bob.user.messages) - heard

    first, second = await meet(), await meet()
    await tell(world)
    heard = len(bob.user.messages)
    assert [await invitations_after_rematch(it) for it in (first, second)] == [1, 1]
    world.clock.advance(days=8)
    assert await invitations_after_rematch(first) == 1

    third = await meet()
    await tell(world)
    heard = len(bob.user.messages)
    assert await invitations_after_rematch(third) == 1, "he has played with her again"


async def test_a_word_under_an_invitation_costs_no_guess_and_news_does_not_interrupt_its_own_duel(
    world, friends
):
    ann, bob, _ = friends
    link = await duel(ann)
    await play(bob, link, "crane")
    await play(ann, link, "plant")
    await tell(world)
    assert "You won" in (await bob.say("plant")).text
    await bob.say("/daily wordle")
    await ann.say(link)
    await ann.press("Rematch")
    await tell(world)
    assert "Which game" in (await bob.say("house")).text


async def test_a_mark_of_an_erased_player_goes_once_the_duel_has_closed(world, friends):
    ann, bob, _ = friends
    for link in (await duel(ann), following(await ann.say("/challenge plant"))):
        await bob.say(link)
    await erase(bob)
    for days, marks in ((6, 2), (3, 1)):
        world.clock.advance(days=days)
        await world.run_job(jobs.drop_marks)
        assert await world.sql("SELECT count(*) FROM duel_marks") == [(marks,)]
