"""All that a review says of a game, as one plain value. The chat and the Mini App only put it into words."""

from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto

from wordgames.engine.weights import TOP_WEIGHT
from wordgames.engine.wordle import Clue

# A count of words up to this one is followed by the words.
NAMED = 5
# No advice could have improved on a win this quick.
QUICK_WIN = 2


class Counted(IntEnum):
    """Which words count as likely answers, besides the common ones. Each is their least weight."""

    COMMON = TOP_WEIGHT + 1
    FAMILIAR = 500
    # A friend may pick any word that they know, a plural too.
    KNOWN = 20
    ALL = 0


class Mark(IntEnum):
    """Each is the least skill that earns it."""

    WEAK = 0
    GOOD = 70


class Reason(Enum):
    """What a player could have seen to be wrong with a word, the plainest first. See `faults.py`."""

    RULED_OUT_LETTER = auto()
    RULED_OUT_PLACE = auto()
    GREEN_MOVED = auto()
    LETTER_LEFT_OUT = auto()
    WRONG_COPIES = auto()
    UNLIKELY_WORD = auto()
    REPEATED_LETTER = auto()
    ONE_BY_ONE = auto()


@dataclass(frozen=True)
class Fault:
    """A reason that is true of a word, with the `letter` concerned and the earlier guess that shows it.

    A reason that is about one tile says where it is `at`.
    """

    reason: Reason
    letter: str = ""
    shown_by: str = ""
    at: int | None = None


@dataclass(frozen=True)
class Option:
    """A word before its colours show. It `leaves` so many likely words on average.

    It `fits` if it agrees with all the colours so far, and is `likely` if it is also a plausible answer.
    """

    word: str
    leaves: int
    fits: bool
    likely: bool


@dataclass(frozen=True)
class Step:
    """One guess. `before` and `after` count likely words, and `left` names those after it if they are few.

    `skill` runs from 0 to 100. It is None for a guess that is not judged, such as the winning one,
    or one that `did_well` though it usually would not: its own row would seem to refute a low mark.
    """

    played: Option
    clue: Clue
    before: int
    after: int
    left: tuple[str, ...]
    skill: int | None
    did_well: bool = False

    @property
    def mark(self) -> Mark | None:
        return None if self.skill is None else max(mark for mark in Mark if mark <= self.skill)


@dataclass(frozen=True)
class Lesson:
    """A `better` word for the step at `index`. With no `fault`, the lesson is in what each word leaves.

    Then, or if it cannot win, it `checks` untried letters that tell apart words which the guess did not.
    """

    index: int
    better: Option
    fault: Fault | None
    checks: str


@dataclass(frozen=True)
class Judgement:
    """There is a lesson exactly when a guess is marked below good, and it is about the lowest skill.

    `spellings` has those of its words that a dictionary spells otherwise than the tiles do.
    """

    counted: Counted
    steps: tuple[Step, ...]
    lesson: Lesson | None
    spellings: dict[str, str] = field(default_factory=dict)

    def spelled(self, word: str) -> str:
        return self.spellings.get(word, word)
