"""Three players share a round in a chat that is none of theirs, on two replicas' connections."""

import asyncio
from contextlib import suppress

import pytest

from tests.storage.conftest import WORDLE_DAY
from wordgames.engine.game import Guess
from wordgames.engine.levels import Level
from wordgames.model.messages import Address
from wordgames.services.account import erasure
from wordgames.services.friends import cards
from wordgames.services.play import playing
from wordgames.services.play.turn import Visitor, arrive, look
from wordgames.storage.machinery.database import ConflictError, Database

CHAT = Address(-100, 7)


@pytest.fixture
async def act(database, database_url, dictionaries):
    """Runs a member's action until it is stored. With `meeting`, it has read before any rival writes."""
    replicas = (database, Database(database_url))

    async def act(player_id, action, meeting=None):
        while True:
            with suppress(ConflictError):
                async with replicas[player_id % 2].connection() as db:
                    turn = await look(
                        db, WORDLE_DAY, dictionaries, CHAT, Visitor(player_id, f"Player {player_id}")
                    )
                    arrive(turn)
                    if meeting:
                        meeting, met = None, meeting
                        await met.wait()
                    return await action(turn)

    await act(1, lambda turn: playing.start(turn, "wordle", Level.MEDIUM))
    yield act
    await replicas[1].close()


def guess(word=None):
    async def action(turn):
        return turn.focused and await playing.make(
            turn, turn.focused, Guess(word or turn.focused.game.answer)
        )

    return action


async def rows(turn):
    round_ = turn.focused
    return {word: round_.seats[at].name for word, at in zip(round_.game.guesses, round_.authors, strict=True)}


async def table(turn):
    return [(it.name, it.points) for it in await cards.points(turn, WORDLE_DAY.date().replace(day=1))]


async def test_moves_made_at_once_each_keep_their_author(act):
    meeting = asyncio.Barrier(2)
    await asyncio.gather(
        act(1, guess("terms"), meeting), act(2, guess("added"), meeting), act(3, guess("cecum"))
    )
    assert await act(1, rows) == {"terms": "Player 1", "added": "Player 2", "cecum": "Player 3"}


async def test_two_winning_moves_at_once_make_one_winner(act):
    meeting = asyncio.Barrier(2)
    outcomes = await asyncio.gather(act(2, guess(), meeting), act(3, guess(), meeting))
    [winner] = [player for player, outcome in zip((2, 3), outcomes, strict=True) if outcome]
    assert await act(1, table) == [(f"Player {winner}", 25)]


async def test_erasing_one_player_leaves_the_round_to_the_others(act, turn_of):
    for player, word in enumerate(["terms", "added", "cecum"], 1):
        await act(player, guess(word))
    async with turn_of(1) as turn:
        await erasure.erase(turn)
    assert await act(2, rows) == {"terms": "", "added": "Player 2", "cecum": "Player 3"}
    await act(3, guess())
    assert await act(2, table) == [("Player 3", 25)]
