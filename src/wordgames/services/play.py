"""Opening, playing and ending rounds."""

from dataclasses import dataclass, replace

from wordgames import metrics
from wordgames.engine.daily import month_of
from wordgames.engine.games import Game
from wordgames.engine.levels import DAILY_POINTS, Level
from wordgames.engine.lexicon import draw
from wordgames.engine.refusals import Refusal
from wordgames.engine.wordle import Wordle
from wordgames.services.turn import Turn
from wordgames.storage import dailies, rounds, scores
from wordgames.storage.rounds import Round, Slot


@dataclass(frozen=True)
class SlotTaken:
    """The slot holds this round, which has the focus now. There is no free re-roll."""

    round: Round


def worth(round_: Round) -> int:
    """Points for winning the round."""
    if round_.slot is Slot.CHALLENGE:
        return 0
    return DAILY_POINTS if round_.slot is Slot.DAILY else Level.of_size(round_.game.size).points


async def open_rounds(turn: Turn) -> dict[Slot, Round]:
    """The player's open rounds, after closing a Daily whose time is up."""
    opened = {}
    for round_ in await rounds.all_open(turn.db, turn.player.id):
        if turn.too_late_for(round_):
            await give_up(turn, round_)
        else:
            opened[round_.slot] = round_
    return opened


async def find(turn: Turn, round_id: int) -> Round | None:
    """None for a round that is somebody else's."""
    return await rounds.get(turn.db, turn.player.id, round_id)


async def find_open(turn: Turn, round_id: int) -> Round | None:
    """None for a round that has ended, or is somebody else's."""
    if turn.focused and turn.focused.id == round_id:
        return turn.focused
    return next((round_ for round_ in (await open_rounds(turn)).values() if round_.id == round_id), None)


async def focus(turn: Turn, round_: Round) -> Round:
    """Send typed words to this round. Whichever had them is parked."""
    turn.focused = round_
    await turn.change(focus=round_.slot, prompt=None)
    return round_


async def add(turn: Turn, draft: Round) -> Round:
    """Open a round in a free slot. A Wordle is strict if the player's setting is, now."""
    if isinstance(draft.game, Wordle):
        draft = replace(draft, game=replace(draft.game, strict=turn.player.strict))
    round_ = await rounds.add(turn.db, turn.player.id, draft, turn.now)
    metrics.GAMES.labels(round_.slot, "started").inc()
    return await focus(turn, round_)


async def start(turn: Turn, slot: Slot, level: Level) -> Round | SlotTaken:
    """Open an ordinary Wordle or Fillword in the player's language."""
    if taken := (await open_rounds(turn)).get(slot):
        return SlotTaken(await focus(turn, taken))
    language, dictionaries = turn.player.language, turn.dictionaries
    game: Game
    if slot is Slot.WORDLE:
        met = await rounds.answers_met(turn.db, turn.player.id, language, level.size)
        game = Wordle(draw(dictionaries.lexicons[language].answers[level.size], met, dictionaries.random))
    else:
        game = dictionaries.generators[language].deal(level.size, dictionaries.random)
    return await add(turn, Round(0, slot, language, game))


async def keep(turn: Turn, round_: Round, game: Game) -> Round:
    """Store what the engine made of a move in an open round, and pay for a win."""
    return await _save(turn, replace(round_, game=game, ended=game.over))


async def type_word(turn: Turn, round_: Round, text: str) -> Round | Refusal:
    outcome = round_.game.play(text, turn.dictionaries.lexicons[round_.language])
    return outcome if isinstance(outcome, Refusal) else await keep(turn, round_, outcome)


async def give_up(turn: Turn, round_: Round) -> Round:
    return await _save(turn, replace(round_, ended=True))


async def _save(turn: Turn, round_: Round) -> Round:
    await rounds.save(turn.db, round_, turn.now)
    if turn.focused and turn.focused.id == round_.id:
        turn.focused = None if round_.ended else round_
    if not round_.ended:
        return round_
    if round_.day:
        await dailies.count_result(turn.db, round_.day, round_.language, turn.player.id, round_.game)
    if round_.game.won and (points := worth(round_)):
        await scores.award(
            turn.db, turn.player, round_.id, month_of(round_.day or turn.today), points, turn.now
        )
    metrics.GAMES.labels(round_.slot, "won" if round_.game.won else "lost").inc()
    return round_
