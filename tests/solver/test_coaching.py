import asyncio
import os
import signal
from dataclasses import replace

import pytest

from tests.solver.pools import RILLS, small_lexicon
from tests.support.quick import needs_processes
from tests.support.workers import workers
from wordgames.engine.weights import Weights
from wordgames.engine.wordle import Wordle
from wordgames.services.coach import coaching as module
from wordgames.services.coach.coaching import CoachBusyError, Coaching

pytestmark = needs_processes

ROWS = Wordle("krill", ("about",)).rows


async def gone(process):
    async with asyncio.timeout(10):
        while process.is_running():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


@pytest.fixture
def lexicons():
    return {"en": small_lexicon()}


@pytest.fixture
async def coaching(lexicons):
    """Its worker is running."""
    coaching = Coaching(lexicons.__getitem__, {code: {5: Weights()} for code in ("en", "ru")})
    assert (await coaching.advise("en", 5, ROWS)).word == "fudge"
    yield coaching
    running = workers()
    coaching.close()
    for worker in running:
        await gone(worker)


async def test_advice_and_reviews_follow_a_new_lexicon_at_once(coaching, lexicons):
    game = Wordle("krill", ("about", "drill"))
    assert (await coaching.review("en", game)).lesson.better.word == "fudge"
    lexicons["en"] = replace(lexicons["en"], blocked=frozenset({"fudge"}))
    assert (await coaching.advise("en", 5, ROWS)).word in RILLS
    assert "fudge" not in repr(await coaching.review("en", game))


async def test_searches_wait_their_turn_and_each_gets_its_own_answer(coaching):
    games = [Wordle(RILLS[n % 4], ("fudge",)) for n in range(60)]
    tasks = [asyncio.create_task(coaching.review("en", game)) for game in games]
    await asyncio.sleep(0)
    for task in tasks[:10]:
        task.cancel()
    assert [it.steps[0].clue for it in await asyncio.gather(*tasks[10:])] == [
        game.rows[0][1] for game in games[10:]
    ]


async def test_past_the_limit_a_search_is_refused_at_once(coaching, monkeypatch):
    monkeypatch.setattr(module, "MAX_WAITING", 2)
    results = await asyncio.gather(
        *(coaching.advise("en", 5, ROWS) for _ in range(3)), return_exceptions=True
    )
    assert [isinstance(it, CoachBusyError) for it in results] == [False, False, True]


@pytest.mark.parametrize("blow", [signal.SIGKILL, signal.SIGSTOP])
async def test_a_dead_or_stuck_worker_is_replaced_and_the_search_is_answered(coaching, monkeypatch, blow):
    (worker,) = workers()
    os.kill(worker.pid, blow)
    with monkeypatch.context() as patch:
        patch.setattr(module, "PATIENCE_SECONDS", 0.2)
        # Its successor needs the usual patience to start.
        start = module._Worker
        patch.setattr(module, "_Worker", lambda: patch.undo() or start())
        assert (await coaching.advise("en", 5, ROWS)).word == "fudge"
    assert not worker.is_running()
    assert len(workers()) == 1


async def test_closing_does_not_wait_for_a_stuck_worker_and_fails_its_searches(coaching):
    (worker,) = workers()
    worker.suspend()
    searches = [asyncio.create_task(coaching.advise("en", 5, ROWS)) for _ in range(3)]
    await asyncio.sleep(0.05)
    coaching.close()
    async with asyncio.timeout(module.PATIENCE_SECONDS / 2):
        results = await asyncio.gather(*searches, return_exceptions=True)
    assert [type(it) for it in results] == [CoachBusyError] * 3
    await gone(worker)
    assert workers() == []


async def test_a_search_that_fails_is_logged_and_the_next_one_works(coaching, caplog):
    with pytest.raises(CoachBusyError):
        await coaching.review("en", Wordle("krill", ("cat",)))
    assert "ValueError" in caplog.text
    assert (await coaching.advise("en", 5, ROWS)).word == "fudge"
