import pytest

from wordgames.engine.levels import Level
from wordgames.services.play import playing


@pytest.mark.parametrize("engine", ["postgres"])
async def test_350_games_by_one_player_have_no_answer_twice(turn_of):
    answers = set()
    async with turn_of(1) as turn:
        for _ in range(350):
            round_ = await playing.start(turn, "wordle", Level.MEDIUM)
            answers.add((await playing.give_up(turn, round_)).round.game.answer)
    assert len(answers) == 350
