"""Friends who play the day's puzzles. Only what they read goes through the chat."""

from contextlib import asynccontextmanager
from datetime import timedelta

from tests.support.chat import GRID, data_of, following
from tests.support.groups import MISSES
from tests.support.turns import begin
from wordgames.engine.daily import Puzzle
from wordgames.engine.fillword import Hint, Trace
from wordgames.engine.game import Guess
from wordgames.engine.wordle import Wordle
from wordgames.jobs import finales, groups
from wordgames.services.daily import own_day, puzzles
from wordgames.services.play import playing
from wordgames.storage.daily import dailies

ANSWERS = {"en": "plant", "ru": "книга"}
WRONG = {"en": MISSES, "ru": ["канал", "актер", "добро", "весна", "город", "школа"]}


@asynccontextmanager
async def turn_of(player, now=None):
    world, profile = player.world, player.user.profile
    async with world.database.connection() as db:
        now = now or world.clock()
        yield await begin(
            db, now, world.dictionaries, player.id, profile["first_name"], profile["language_code"]
        )


async def live_in(player, zone):
    async with turn_of(player) as turn:
        await own_day.move(turn, zone)


async def opened(player, kind, language=None):
    """Today's puzzle, which is a known one: dealing a grid is slow."""
    async with turn_of(player) as turn:
        puzzle = Puzzle(turn.own_today, kind, language or turn.player.puzzle_language)
        game = GRID if kind == "fillword" else Wordle(ANSWERS[puzzle.language])
        await dailies.offer_game(turn.db, game, puzzle, puzzle.day.toordinal())
        return await puzzles.open_today(turn, kind, language)


async def _play(player, round_, moves, now=None):
    async with turn_of(player, now) as turn:
        for move in moves:
            round_ = (await playing.make(turn, turn.rounds[round_.slot], move)).round
    assert round_.ended


async def wordle_in(player, guesses, language=None):
    """Seven guesses lose."""
    round_ = await opened(player, "wordle", language)
    words = [*WRONG[round_.language][: guesses - 1], round_.game.answer][:6]
    await _play(player, round_, map(Guess, words))


async def fillword_in(player, minutes, hints=0):
    round_ = await opened(player, "fillword")
    moves = [*(Hint(number) for number in range(hints)), *map(Trace, GRID.paths)]
    await _play(player, round_, moves, round_.started_at + timedelta(minutes=minutes))


async def found(owner, name="Club", members=()):
    """Creates a league, lets the members join, and returns its link."""
    await owner.say("/league new")
    link = following(await owner.say(name))
    for member in members:
        await join(member, link)
    return link


async def join(player, link):
    await player.tap(data_of(await player.say(link), "join"))
    return player.last


async def look(player, number=0):
    """At one of their leagues and groups, in the order of joining."""
    listed = await player.say("/league")
    await player.tap(listed.keyboard[number][0]["callback_data"])
    return player.last


async def on_card(club, members=None):
    """Returns the card that they have joined."""
    card = await club.say(club.members[0], "/daily")
    for member in club if members is None else members:
        await member.tap(data_of(card, "gc:1"), card)
    return card


async def run_jobs(world, *more):
    """Those of friends, each in a second of its own: they share the rate of broadcasts."""
    for job in (finales.close_weeks, finales.send_finales, groups.update_cards, *more):
        world.clock.advance(seconds=1)
        await world.run_job(job)
    await world.settle()
