"""What the schema refuses by itself, when the services' own checks are passed by."""

from dataclasses import replace
from datetime import date

import pytest
from sqlalchemy import insert
from sqlalchemy.exc import IntegrityError

from tests.support.turns import type_word
from wordgames.engine.levels import Level
from wordgames.engine.wordle import Wordle
from wordgames.model.ids import new_id
from wordgames.model.play.rounds import Purpose, Round
from wordgames.services.account import erasure
from wordgames.services.daily import puzzles
from wordgames.services.friends import challenges, duels
from wordgames.services.play import playing
from wordgames.storage import tables
from wordgames.storage.machinery.database import ConstraintError
from wordgames.storage.play import rounds
from wordgames.storage.standings import scores


async def test_a_second_daily_attempt_is_refused_in_any_language(turn_of):
    async with turn_of(1) as turn:
        first = await puzzles.open_today(turn)
        await playing.give_up(turn, first)
    with pytest.raises(ConstraintError):
        async with turn_of(1) as turn:
            rounds.add(turn.db, 1, replace(first, id=new_id(), language="ru"), turn.now)
    async with turn_of(1) as turn:
        await erasure.erase(turn)
    with pytest.raises(IntegrityError):
        async with turn_of(1) as turn:
            await turn.db.execute(
                insert(tables.daily_attempts).values(day=first.day, player_id=1, kind=first.game.kind)
            )


async def test_a_second_award_for_a_round_is_refused(turn_of):
    async with turn_of(1) as turn:
        round_ = await playing.start(turn, "wordle", Level.EASY)
        await type_word(turn, round_, round_.game.answer)
    with pytest.raises(ConstraintError, match="awards"):
        async with turn_of(1) as turn:
            turn.rounds[round_.slot] = round_
            await type_word(turn, round_, round_.game.answer)
    async with turn_of(1) as turn:
        assert await scores.points_of(turn.db, date(2026, 12, 1), 1) == 10


async def test_a_second_open_round_in_a_slot_is_refused_until_the_first_ends(turn_of):
    for purpose in set(Purpose) - {Purpose.GROUP}:
        async with turn_of(1) as turn:
            first = playing.add(turn, Round(purpose, "en", Wordle("plant")))
        with pytest.raises(ConstraintError):
            async with turn_of(1) as turn:
                playing.add(turn, replace(first, id=new_id()))
        async with turn_of(1) as turn:
            await playing.give_up(turn, first)
            playing.add(turn, replace(first, id=new_id()))
    async with turn_of(1) as turn:
        assert {round_.purpose for round_ in turn.rounds.values()} == set(Purpose) - {Purpose.GROUP}


async def test_a_second_attempt_at_a_challenge_is_refused(turn_of):
    async with turn_of(1) as turn:
        challenge = await challenges.create(turn, "plant")
    async with turn_of(2) as turn:
        attempt = await duels.enter(turn, challenge)
        await playing.give_up(turn, attempt)
    with pytest.raises(ConstraintError):
        async with turn_of(2) as turn:
            rounds.add(turn.db, 2, replace(attempt, id=new_id()), turn.now)
