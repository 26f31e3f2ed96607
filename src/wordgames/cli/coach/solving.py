"""The `solve` and `evaluate` commands. They load numpy only when they run, so that `--help` is quick."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from wordgames.engine.alphabets import DEFAULT_LANGUAGE
from wordgames.engine.levels import SIZES, Level
from wordgames.engine.wordle import MAX_GUESSES
from wordgames.errors import SetupError
from wordgames.solver.strategies import Strategy

if TYPE_CHECKING:
    from wordgames.solver.api import Solver

Dictionary = Annotated[
    Path | None,
    Option(metavar="FILE", help="The game's answers, in any alphabet. By default any word may be one."),
]
Guesses = Annotated[Path | None, Option(metavar="FILE", help="More words to probe with and fall back on.")]
Language = Annotated[str, Option(help="Which of the bot's own lists, by its code: en, de, es, ru.")]
Length = Annotated[
    int | None, Option(min=1, help="Letters in a word. By default 5, or the commonest length in the file.")
]
Opener = Annotated[str | None, Option(metavar="WORD", help="The first guess. By default it is worked out.")]
Tries = Annotated[int, Option(help="Guesses that the game allows.")]
Hard = Annotated[bool, Option("--hard", help="Keep greens in place and use every revealed letter.")]
Method = Annotated[Strategy, Option(case_sensitive=False, help="Search ahead, or go by letter frequency.")]

_ONE_DASH = re.compile(
    r"-(dictionary|guesses|language|length|opener|tries|info|hard|strategy|games|targets|help)(=|$)"
)
_SWITCH = re.compile(r"(--info|--hard)=(?:(1|t|true)|0|f|false)", re.IGNORECASE)


def translate_flags(arguments: Sequence[str]) -> list[str]:
    """Respell Unwordle's Go-style flags, such as `-tries=8` and `--info=true`, for these two commands."""
    if not arguments or arguments[0] not in ("solve", "evaluate"):
        return list(arguments)
    translated = []
    for argument in arguments:
        flag = "--help" if argument == "-h" else f"-{argument}" if _ONE_DASH.match(argument) else argument
        if not (switch := _SWITCH.fullmatch(flag)):
            translated.append(flag)
        elif switch[2]:
            translated.append(switch[1])
    return translated


def solve(
    dictionary: Dictionary = None,
    guesses: Guesses = None,
    language: Language = DEFAULT_LANGUAGE,
    length: Length = None,
    opener: Opener = None,
    tries: Tries = MAX_GUESSES,
    info: Annotated[bool, Option("--info", help="Show the words that fit, and each try's score.")] = False,
    hard: Hard = False,
    strategy: Method = Strategy.BEST,
) -> None:
    """Get help with a Wordle played anywhere: play the word shown, then type its colours."""
    from wordgames.cli.coach.dialogue import Dialogue
    from wordgames.cli.coach.screen import Screen

    solver = _solver(dictionary, guesses, language, length, opener, tries, hard, strategy)
    Dialogue(solver, Screen(), info=info).run()


def evaluate(
    dictionary: Dictionary = None,
    guesses: Guesses = None,
    language: Language = DEFAULT_LANGUAGE,
    length: Length = None,
    opener: Opener = None,
    tries: Tries = MAX_GUESSES,
    info: Annotated[bool, Option("--info", help="List the longest games too.")] = False,
    hard: Hard = False,
    strategy: Method = Strategy.BEST,
    games: Annotated[Path | None, Option(metavar="FILE", help="Write each answer's guesses here.")] = None,
    targets: Annotated[
        Path | None,
        Option(metavar="FILE", help="Play these words instead, without telling the solver of them."),
    ] = None,
) -> None:
    """Let the solver play every answer, and show how many guesses it needs."""
    from wordgames.cli.coach.evaluation import report
    from wordgames.cli.coach.screen import Screen

    words = None
    if targets and not dictionary:
        words = _read(targets, length)
        length = len(words[0])
    solver = _solver(dictionary, guesses, language, length, opener, tries, hard, strategy)
    if targets and not words:
        words = _read(targets, solver.length)
    if games and games.exists() and any(it and games.samefile(it) for it in (dictionary, guesses, targets)):
        raise SetupError(f"--games would overwrite the word file {games}. Give it another path.")
    report(solver, words, Screen(), info=info, games_file=games)


def _solver(
    dictionary: Path | None,
    guesses: Path | None,
    language: str,
    length: int | None,
    opener: str | None,
    tries: int,
    hard: bool,
    strategy: Strategy,
) -> "Solver":
    from wordgames.cli.coach.screen import Screen
    from wordgames.solver.api import Solver, SolverError
    from wordgames.solver.spelling import capitals

    make: Callable[..., Solver]
    if dictionary:
        answers = _read(dictionary, length)
        make, length = partial(Solver, answers), len(answers[0])
    else:
        length = length or Level.MEDIUM.size
        make = _with_own_lists(language.lower(), length)
    probes = _read(guesses, length) if guesses else ()
    # Unwordle reads an empty opener, and tries below one, as the defaults.
    opener, tries = opener or None, tries if tries > 0 else MAX_GUESSES
    try:
        solver = make(probes, opener=opener, tries=tries, hard=hard, strategy=strategy)
    except SolverError as error:
        raise SetupError(str(error)) from None
    if opener and opener not in solver:
        Screen().notice(f"The opener {capitals(solver.read_word(opener))} is in no list, but will be played.")
    return solver


def _read(path: Path, length: int | None) -> tuple[str, ...]:
    from wordgames.cli.coach.screen import Screen
    from wordgames.cli.coach.wordfiles import read_words

    file = read_words(path, length)
    for notice in file.notices:
        Screen().notice(notice)
    return file.words


def _with_own_lists(language: str, length: int) -> Callable[..., "Solver"]:
    from wordgames.settings import load_settings
    from wordgames.solver.weighing import WeighingSolver
    from wordgames.wordlists import load_lexicon
    from wordgames.wordlists.languages import read_languages
    from wordgames.wordlists.weights import load_weights

    folder = load_settings(only=["dictionary_dir"]).dictionary_dir
    if language not in (codes := read_languages(folder)) or length not in SIZES:
        raise SetupError(
            f"The bot's own lists have --language {', '.join(codes)} and --length "
            f"{min(SIZES)} to {max(SIZES)}. For any other, give a word file with --dictionary."
        )
    return partial(
        WeighingSolver, load_lexicon(language, folder), length, load_weights(language, folder)[length]
    )
