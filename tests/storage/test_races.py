"""Two connections to PostgreSQL, the second of which provably waits for the first."""

import asyncio
from datetime import date
from functools import partial

import pytest
from sqlalchemy import func, select, text

from tests.support.scores import assert_scores_add_up
from tests.support.turns import type_word
from wordgames.engine.daily import Puzzle, ranked_kind
from wordgames.engine.levels import Level
from wordgames.services import standings
from wordgames.services.account import erasure
from wordgames.services.daily import puzzles
from wordgames.services.friends import challenges, circles, duels
from wordgames.services.friends.circles import Obstacle
from wordgames.services.play import playing
from wordgames.storage import tables
from wordgames.storage.daily import dailies
from wordgames.storage.standings import scores

pytestmark = pytest.mark.parametrize("engine", ["postgres"])

DECEMBER = date(2026, 12, 1)
WAITING = text(
    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
)


@pytest.fixture
def race(database, turn_of, until_stored):
    """Takes two (player, action) pairs. The first commits only once the second is blocked by it."""

    async def race(first, second, **when):
        async with asyncio.timeout(10):
            async with turn_of(first[0], **when) as turn:
                result = await first[1](turn)
                await turn.db.execute(text("SELECT 'the writes so far are sent'"))
                rival = asyncio.create_task(until_stored(*second, **when))
                while not await scalar(database, WAITING):
                    assert not rival.done(), "the second did not wait for the first"
            return result, await rival

    return race


async def scalar(database, query):
    async with database.transaction() as db:
        return await db.scalar(query)


async def count(database, table):
    return await scalar(database, select(func.count()).select_from(table))


async def type_the_answer(turn):
    round_ = playing.played_last(turn, "wordle")
    return round_ and (await type_word(turn, round_, round_.game.answer)).round


async def test_a_daily_opened_twice_at_once_is_one_round_for_new_and_known_players(race, database, turn_of):
    async with turn_of(2):
        pass
    for player in (1, 2):
        first, second = await race((player, puzzles.open_today), (player, puzzles.open_today))
        assert first == second
    assert await count(database, tables.rounds) == await count(database, tables.daily_attempts) == 2


async def test_two_players_who_draw_the_puzzle_at_once_get_the_same(database, race, until_stored):
    first, second = await race((1, puzzles.open_today), (2, puzzles.open_today))
    assert first.game == second.game
    dealing = partial(puzzles.open_today, kind="fillword")
    first, second = await asyncio.gather(until_stored(1, dealing), until_stored(2, dealing))
    assert first.game == second.game
    assert await count(database, tables.daily_puzzles) == 2


async def test_a_game_won_twice_at_once_is_paid_and_counted_once(race, database, turn_of):
    async with turn_of(1) as turn:
        await puzzles.open_today(turn)
    first, second = await race((1, type_the_answer), (1, type_the_answer))
    assert (first.game.won, second) == (True, None)
    async with turn_of(1) as turn:
        assert await scores.points_of(turn.db, DECEMBER, 1) == 75
        assert (await dailies.crowd(turn.db, Puzzle(turn.today, ranked_kind(turn.today), "en"))).players == 1


async def test_a_guess_that_waited_sees_the_guess_or_the_switch_before_it(race, turn_of):
    def guess(word):
        return lambda turn: type_word(turn, turn.rounds.get("daily") or turn.rounds["wordle"], word)

    async with turn_of(1) as turn:
        await playing.start(turn, "wordle", Level.MEDIUM)
    _, second = await race((1, guess("terms")), (1, guess("added")))
    assert second.round.game.guesses == ("terms", "added")
    opened, second = await race((1, puzzles.open_today), (1, guess("crane")))
    assert second.round.id == opened.id


async def test_a_win_and_hiding_at_once_leave_the_player_hidden_in_either_order(race, database, turn_of):
    for player in (1, 2):
        async with turn_of(player) as turn:
            await playing.start(turn, "wordle", Level.EASY)
    await race((1, type_the_answer), (9, lambda turn: standings.set_unlisted(turn.db, 1, True)))
    await race((9, lambda turn: standings.set_unlisted(turn.db, 2, True)), (2, type_the_answer))
    assert (await count(database, tables.awards), await count(database, tables.scores)) == (2, 0)
    await assert_scores_add_up(database)


async def test_a_move_that_waited_for_an_erasure_finds_no_game(race, database, turn_of):
    async with turn_of(1) as turn:
        await puzzles.open_today(turn)
    assert await race((1, erasure.erase), (1, type_the_answer)) == ([], None)
    async with turn_of(1) as turn:
        assert isinstance(await puzzles.open_today(turn), puzzles.AttemptUsed)
    assert await count(database, tables.rounds) == 0


async def test_a_challenge_opened_while_its_author_leaves_stays_playable(race, turn_of):
    async with turn_of(1) as turn:
        token = (await challenges.create(turn, "plant")).token

    async def follow(turn):
        return await duels.enter(turn, await duels.find(turn, token))

    await race((2, follow), (1, erasure.erase))
    async with turn_of(2) as turn:
        assert (await type_the_answer(turn)).game.won


async def test_a_challenge_won_while_its_author_leaves_is_no_deadlock(race, database, turn_of):
    async with turn_of(1) as turn:
        challenge = await challenges.create(turn, "plant")
    async with turn_of(2) as turn:
        await duels.enter(turn, challenge)
    won, _ = await race((2, type_the_answer), (1, erasure.erase))
    assert won.game.won
    assert await count(database, tables.duels) == 0


async def test_a_leagues_last_seat_goes_to_one_and_its_last_two_members_end_it(
    race, database, turn_of, monkeypatch
):
    monkeypatch.setattr(circles, "MAX_MEMBERS", 2)
    async with turn_of(1) as turn:
        league = (await circles.create_league(turn, "Club")).circle

    async def join(turn):
        return await circles.join(turn, await circles.by_invitation(turn, league.token))

    joined, refused = await race((2, join), (3, join))
    assert (len(joined.members), refused) == (2, Obstacle.FULL)
    await race((1, erasure.erase), (2, erasure.erase))
    assert await count(database, tables.circles) == 0
