"""Challenges: a Wordle whose answer a friend picked."""

import secrets
from dataclasses import dataclass

from wordgames.engine.daily import opens_at
from wordgames.engine.levels import SIZES
from wordgames.engine.refusals import Refusal, UnknownWord
from wordgames.engine.wordle import Wordle
from wordgames.model.account import Player
from wordgames.model.friends import Attempt, Challenge
from wordgames.model.play.rounds import Purpose, Round
from wordgames.services import languages
from wordgames.services.play import playing
from wordgames.services.play.playing import SlotTaken
from wordgames.services.play.turn import Turn
from wordgames.storage.account import players
from wordgames.storage.friends import challenges
from wordgames.storage.play import rounds

MAX_A_DAY = 100
TOKEN_BYTES = 12


@dataclass(frozen=True)
class UnplayableLength(Refusal):
    length: int


class BlockedWord(Refusal):
    pass


class TooManyChallenges(Refusal):
    pass


async def create(turn: Turn, text: str) -> Challenge | Refusal:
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
    if await challenges.made_since(turn.db, turn.player.id, opens_at(turn.today)) >= MAX_A_DAY:
        return TooManyChallenges()
    challenge = Challenge(secrets.token_hex(TOKEN_BYTES), turn.player.id, word, lexicon.language)
    await challenges.add(turn.db, challenge, turn.now)
    return challenge


async def find(turn: Turn, token: str) -> Challenge | None:
    """None too if the player may not begin it: they have had their attempt, or its word is blocked now."""
    challenge = await challenges.get(turn.db, token)
    if not challenge or challenge.language not in turn.dictionaries.known:
        return None
    if await used_before_erasure(turn, token):
        return None
    await turn.dictionaries.load(challenge.language)
    blocked = challenge.word in turn.dictionaries.lexicons[challenge.language].blocked
    if blocked and challenge.author_id != turn.player.id:
        return challenge if await rounds.of_challenge(turn.db, turn.player.id, token) else None
    return challenge


async def used_before_erasure(turn: Turn, token: str) -> bool:
    return await challenges.is_marked(turn.db, token, turn.player.id)


async def author_of(turn: Turn, challenge: Challenge) -> Player | None:
    return await players.get(turn.db, challenge.author_id)


async def results(turn: Turn, challenge: Challenge, limit: int) -> list[Attempt] | None:
    """None unless the challenge is the player's own."""
    if challenge.author_id != turn.player.id:
        return None
    return await challenges.best_attempts(turn.db, challenge.token, limit)


async def accept(turn: Turn, challenge: Challenge) -> Round | SlotTaken:
    """The player's one attempt: new, open or finished."""
    if attempt := await rounds.of_challenge(turn.db, turn.player.id, challenge.token):
        return attempt
    if other := turn.rounds.get(Purpose.CHALLENGE):
        return SlotTaken(other)
    draft = Round(Purpose.CHALLENGE, challenge.language, Wordle(challenge.word), challenge=challenge.token)
    return playing.add(turn, draft)
