"""The language of new puzzles, and that of a typed word: its letters alone seldom tell."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from wordgames.engine.alphabets import read_word
from wordgames.engine.refusals import OtherAlphabet, Refusal
from wordgames.services.play.turn import Turn

# In place of a language's code: the puzzles follow the interface.
AUTO = "auto"


@dataclass(frozen=True)
class Reading:
    """A typed word, as one language spells it."""

    language: str
    word: str


@dataclass(frozen=True)
class WhichLanguage(Refusal):
    """The player has to say which of these they mean."""

    readings: list[Reading]


def choose_words(turn: Turn, code: str) -> bool:
    """For the player or the group. False, with nothing changed, for a member who is no admin."""
    assert code == AUTO or code in turn.player.offered
    if not (turn.chat.private or turn.is_admin):
        return False
    turn.player = replace(turn.player, words=None if code == AUTO else code)
    if not turn.chat.private:
        turn.group = replace(turn.group, words=turn.player.words)
    return True


def readings(turn: Turn, text: str) -> list[Reading] | Refusal:
    """In each language whose letters spell the text, the player's own first. A code after it picks one."""
    languages, player = turn.dictionaries.languages, turn.player
    codes = sorted(languages, key=lambda it: (it != player.puzzle_language, it != player.language))
    match text.rsplit(maxsplit=1):
        case [word, code] if code.lower() in languages:
            text, codes = word, [code.lower()]
    read = {code: read_word(text, languages[code].alphabet) for code in codes}
    if found := [Reading(code, word) for code, word in read.items() if isinstance(word, str)]:
        return found
    refusals = [it for it in read.values() if isinstance(it, Refusal)]
    return next((it for it in refusals if isinstance(it, OtherAlphabet) and it.mixed), refusals[0])


async def having(turn: Turn, found: list[Reading], has: Callable[[Reading], bool]) -> list[Reading]:
    """The reading in the player's puzzle language if that has the word, else those of all that have it.

    With more than one left, ask the player.
    """
    if own := [it for it in found if it.language == turn.player.puzzle_language and has(it)]:
        return own
    await turn.dictionaries.load(*(it.language for it in found))
    return [it for it in found if has(it)]


def is_listed(turn: Turn, reading: Reading) -> bool:
    """Whether the language accepts the word, or blocks it."""
    lexicon = turn.dictionaries.lexicons[reading.language]
    return reading.word in lexicon.accepted or reading.word in lexicon.blocked


def as_typed(found: Sequence[Reading]) -> str:
    """The spelling that has kept the most accents: each language can fold it into its own."""
    return max((it.word for it in found), key=lambda word: len(word.encode()))
