"""What the benchmarks' players do. A scenario sets the stage, unmeasured, and returns the play."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import count
from random import Random

from benchmarks.crowd import PATIENCE, PLAYERS, Crowd, say, tap
from tests.support.groups import to_bot
from wordgames.demo.groups import Group
from wordgames.demo.users import User
from wordgames.wordlists import load_lexicon

MOVES_EACH = 4
CHATTER_EACH = 10
DUELLISTS = range(5000, 5100)
# One line in five is a word that has to be looked up, in case it is a move.
TALK = ("hello", "see you at eight", "ok", "did anyone bring the keys?", "/roll@other_bot")

random = Random(1)
_newcomers = count(10_000)

# Makes one move, and waits for its answer.
Move = Callable[[], Awaitable[object]]


@dataclass(frozen=True)
class Play:
    """Each script is one player's moves, in order. `size` is how many updates or requests they all are."""

    scripts: Sequence[Sequence[Move]]
    size: int

    @classmethod
    def of(cls, scripts: Sequence[Sequence[Move]]) -> "Play":
        return cls(scripts, sum(map(len, scripts)))

    async def run(self) -> None:
        """Everyone plays at once, each moving again as soon as they are answered."""

        async def follow(script: Sequence[Move]) -> None:
            for move in script:
                await move()

        await asyncio.gather(*map(follow, self.scripts))


Scenario = Callable[[Crowd], Awaitable[Play]]


@cache
def words_of(language: str) -> Sequence[str]:
    return load_lexicon(language).answers[5]


def _three_misses_and_a_win(answer: str, language: str = "en") -> list[str]:
    misses = [word for word in random.sample(words_of(language), MOVES_EACH) if word != answer]
    return [*misses[: MOVES_EACH - 1], answer]


async def echoes(crowd: Crowd) -> Play:
    return Play.of([[partial(say, user, "crane")] * MOVES_EACH for user in crowd.users])


async def _new_wordles(crowd: Crowd) -> dict[int, tuple[int, str]]:
    await crowd.all(lambda user: say(user, "/wordle 5"))
    return await crowd.open_wordles()


async def guesses(crowd: Crowd) -> Play:
    opened = await _new_wordles(crowd)

    def script(user: User) -> list[Move]:
        words = _three_misses_and_a_win(opened[user.id][1], crowd.languages.get(user.id, "en"))
        return [partial(say, user, word) for word in words]

    return Play.of([script(user) for user in crowd.users])


async def app_guesses(crowd: Crowd) -> Play:
    """The last guess waits for the result in the chat, so that all its messages are counted."""
    opened = await _new_wordles(crowd)

    async def guess(user: User, launch: str, word: str) -> None:
        assert crowd.http
        round_id, board = opened[user.id][0], user.messages[-1]
        headers = {"Authorization": f"tma {launch}"}
        async with crowd.http.post(
            f"/api/wordle/{round_id}/guess", json={"word": word}, headers=headers
        ) as answer:
            await answer.read()
        if word == opened[user.id][1]:
            await user.until(lambda: user.messages[-1] is not board, PATIENCE)

    def script(user: User) -> list[Move]:
        return [
            partial(guess, user, user.init_data(), it) for it in _three_misses_and_a_win(opened[user.id][1])
        ]

    return Play.of([script(user) for user in crowd.users])


async def taps(crowd: Crowd) -> Play:
    await crowd.all(lambda user: say(user, "/fillword hard"))
    # A button counts once it has been on the screen for half a second.
    await asyncio.sleep(1)
    return Play.of([[partial(tap, user, n % 2, n // 2) for n in range(MOVES_EACH)] for user in crowd.users])


async def daily_opens(crowd: Crowd) -> Play:
    users = [crowd.telegram.user(next(_newcomers), "Player") for _ in range(PLAYERS)]
    await asyncio.gather(*(say(user, "/start") for user in users))
    return Play.of([[partial(say, user, "/daily")] for user in users])


async def say_in(group: Group, user: User, text: str) -> None:
    before = group.messages[-1:]
    group.send(user, to_bot(text))
    await group.until(lambda: group.messages[-1:] != before, PATIENCE)


async def _new_races(crowd: Crowd) -> dict[Group, tuple[User, User]]:
    """New groups of two, so that each has its whole allowance of messages and no board is merged away."""
    users = crowd.users
    groups = {crowd.telegram.group(*pair): pair for pair in zip(users, [*users[1:], users[0]], strict=True)}
    await asyncio.gather(*(say_in(group, pair[0], "/wordle") for group, pair in groups.items()))
    return groups


async def group_guesses(crowd: Crowd) -> Play:
    groups, answers = await _new_races(crowd), await crowd.open_races()

    def script(group: Group) -> list[Move]:
        words = enumerate(_three_misses_and_a_win(answers[group.id]))
        return [partial(say_in, group, groups[group][n % 2], f"/guess {word}") for n, word in words]

    return Play.of([script(group) for group in groups])


async def chatter(crowd: Crowd) -> Play:
    """An onlooker's talk, with privacy mode off and a game open."""
    groups = await _new_races(crowd)

    async def talk() -> None:
        for group, (_starter, onlooker) in groups.items():
            group.privacy_mode = False
            for line in range(CHATTER_EACH):
                group.send(onlooker, TALK[line % len(TALK)])
        await crowd.telegram.drained(PATIENCE)

    return Play([[talk]], PLAYERS * CHATTER_EACH)


async def duels(crowd: Crowd) -> Play:
    """Pairs start one each, and play it to the end. They play nothing else, as its news comes at any time."""
    users = [crowd.telegram.user(number, "Player") for number in DUELLISTS]
    starters = users[::2]
    await asyncio.gather(*(say(user, "/duel") for user in starters))
    newest = await crowd.newest_duels()

    def script(user: User, token: str, answer: str) -> list[Move]:
        return [partial(say, user, it) for it in (f"/start d_{token}", *_three_misses_and_a_win(answer))]

    return Play.of([script(user, *newest[starters[n // 2].id]) for n, user in enumerate(users)])


async def reviews_and_pictures(crowd: Crowd) -> Play:
    """After a Wordle. One player in eleven asks, as these take far longer than a move."""
    return Play.of([[partial(say, user, it) for it in ("/review", "/stats")] for user in crowd.users[::11]])
