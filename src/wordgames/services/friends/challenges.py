"""Challenges: duels whose word was set by someone who does not play."""

from dataclasses import dataclass

from wordgames.engine.daily import opens_at
from wordgames.engine.levels import SIZES
from wordgames.engine.refusals import Refusal, UnknownWord
from wordgames.engine.wordle import Wordle
from wordgames.model.account import Player
from wordgames.model.duels import Duel, Table
from wordgames.services import languages
from wordgames.services.friends import duel_tables, duels
from wordgames.services.play.turn import Turn
from wordgames.storage.account import players
from wordgames.storage.friends import duel_boards
from wordgames.storage.friends import duels as stored

MAX_A_DAY = 100
RESULTS_SHOWN = 30
LISTED = 6


@dataclass(frozen=True)
class UnplayableLength(Refusal):
    length: int


class BlockedWord(Refusal):
    pass


class TooManyChallenges(Refusal):
    pass


async def create(turn: Turn, text: str) -> Duel | Refusal:
    """The Daily is never consulted, so it cannot be probed."""
    found = languages.readings(turn, text)
    if isinstance(found, Refusal):
        return found
    listed = await languages.having(turn, found, lambda it: languages.is_listed(turn, it))
    word, lexicon = (listed or found)[0].word, turn.dictionaries.lexicons[(listed or found)[0].language]
    if len(word) not in SIZES:
        return UnplayableLength(len(word))
    if len(listed) > 1:
        return languages.WhichLanguage(listed)
    if word in lexicon.blocked:
        return BlockedWord()
    if word not in lexicon.accepted:
        return UnknownWord(languages.as_typed(found), lexicon.language if len(found) == 1 else "")
    if await stored.made_since(turn.db, opens_at(turn.today), setter_id=turn.player.id) >= MAX_A_DAY:
        return TooManyChallenges()
    challenge = Duel(duels.new_token(), lexicon.language, Wordle(word), turn.now, setter_id=turn.player.id)
    stored.add(turn.db, challenge)
    return challenge


async def setter_of(turn: Turn, duel: Duel) -> Player | None:
    return await players.get(turn.db, duel.setter_id) if duel.setter_id else None


async def results(turn: Turn, duel: Duel) -> Table | None:
    """None unless the player has set it. They see no guess: a stranger's could spell out anything."""
    if duel.setter_id != turn.player.id:
        return None
    best = await duel_boards.best_attempts(turn.db, duel.token, turn.now, RESULTS_SHOWN)
    return duel_tables.seen_by(turn.player, duel, best, turn.dictionaries, turn.now)


async def listed(turn: Turn) -> list[tuple[Duel, int]]:
    """The player's newest, each with the number of friends who have finished it."""
    return await stored.set_by(turn.db, turn.player.id, LISTED)
