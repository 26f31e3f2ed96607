import asyncio
from datetime import UTC, date, datetime, timedelta
from functools import partial
from random import Random

import pytest

from tests.support.quick import takes_long
from tests.support.scores import assert_scores_add_up
from tests.support.turns import type_word
from wordgames.engine.levels import Level
from wordgames.model.play.rounds import Round
from wordgames.services import standings
from wordgames.services.account import erasure
from wordgames.services.daily import puzzles
from wordgames.services.play import playing
from wordgames.storage.standings import scores
from wordgames.storage.tables import SHARDS

DECEMBER = date(2026, 12, 1)
NEW_YEAR = datetime(2027, 1, 1, tzinfo=UTC)


async def win(turn, level=Level.HARD):
    round_ = await playing.start(turn, "wordle", level)
    await type_word(turn, round_, round_.game.answer)


async def win_the_daily(turn):
    if isinstance(round_ := await puzzles.open_today(turn), Round) and not round_.ended:
        game = round_.game
        for word in [game.answer] if game.kind == "wordle" else map(game.spell, game.hidden):
            round_ = (await type_word(turn, round_, word)).round


@takes_long
async def test_points_and_ranks_equal_a_plain_count_under_concurrent_wins_hiding_and_erasure(
    database, until_stored
):
    random = Random(1)
    # Ids that share two shards, so that writers do meet.
    players = [1 + SHARDS * number + side for number in range(5) for side in (0, 1)]

    async def act(player, kind, level, now):
        if kind in ("hide", "show"):
            async with database.transaction() as db:
                await standings.set_unlisted(db, player, kind == "hide")
        else:
            actions = {"win": partial(win, level=level), "daily": win_the_daily, "erase": erasure.erase}
            await until_stored(player, actions[kind], now=now)

    for _ in range(3):
        kinds = random.choices(["win", "daily", "hide", "show", "erase"], [16, 5, 2, 4, 1], k=40)
        moments = (NEW_YEAR, NEW_YEAR - timedelta(days=1))
        await asyncio.gather(
            *(
                act(random.choice(players), it, random.choice([*Level]), random.choice(moments))
                for it in kinds
            )
        )
        await assert_scores_add_up(database)
    async with database.transaction() as db:
        assert len(await scores.leaders(db, DECEMBER, 10)) > 3
        assert await scores.leaders(db, DECEMBER, 10, daily=True)


async def test_ranks_stay_right_as_players_pass_from_crowded_scores_to_high_ones(database, turn_of):
    crowded = scores.CROWDED_BELOW // Level.HARD.points
    for player, wins in [(1, crowded + 1), (2, crowded), (3, crowded), (4, crowded - 1)]:
        async with turn_of(player) as turn:
            for _ in range(wins):
                await win(turn)
    await assert_scores_add_up(database)
    async with turn_of(2) as turn:
        await erasure.erase(turn)
    async with turn_of(4) as turn:
        assert (await standings.standing(turn, DECEMBER)).rank == 3
    await assert_scores_add_up(database)


async def test_a_player_who_is_put_back_keeps_their_place_among_equals(turn_of):
    for minute, player in enumerate([3, 1, 2]):
        async with turn_of(player, NEW_YEAR + timedelta(minutes=minute)) as turn:
            await win(turn)
    async with turn_of(2, NEW_YEAR + timedelta(hours=1)) as turn:
        for unlisted in (True, False):
            await standings.set_unlisted(turn.db, 1, unlisted)
        board = await standings.leaderboard(turn, NEW_YEAR.date())
    assert [(line.rank, line.score.player_id) for line in board.leaders] == [(1, 3), (1, 1), (1, 2)]


@pytest.mark.parametrize("engine", ["postgres"])
async def test_a_win_does_not_wait_for_the_next_players_win_to_commit(turn_of):
    async with turn_of(1) as slow:
        await win(slow)
        assert await scores.points_of(slow.db, DECEMBER, 1) == 50
        async with asyncio.timeout(5), turn_of(2) as quick:
            await win(quick)
            assert await scores.points_of(quick.db, DECEMBER, 2) == 50
