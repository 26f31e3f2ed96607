"""The words and puzzle makers of every language."""

from dataclasses import dataclass, field
from pathlib import Path
from random import Random, SystemRandom

from wordgames.engine.grids.generator import Generator, TooFewWords
from wordgames.engine.lexicon import Lexicon
from wordgames.errors import SetupError
from wordgames.model.admin import Rule
from wordgames.wordlists import load_lexicons
from wordgames.wordlists.themes import theme_place


@dataclass(frozen=True)
class Dictionaries:
    """Once the operator's `rules` are applied, `listed` is what the lists alone gave."""

    lexicons: dict[str, Lexicon]
    generators: dict[str, Generator]
    random: Random = field(default_factory=SystemRandom)
    rules: frozenset[Rule] = frozenset()
    listed: "Dictionaries | None" = None


def load_dictionaries(directory: Path) -> Dictionaries:
    """Raises SetupError for a list that is broken, or a list or theme too small to fill every grid."""
    lexicons = load_lexicons(directory)
    generators = {language: Generator(lexicon) for language, lexicon in lexicons.items()}
    for language, generator in generators.items():
        _check(generator, lexicons[language], directory / language)
    return Dictionaries(lexicons, generators)


def _check(generator: Generator, lexicon: Lexicon, folder: Path) -> None:
    try:
        generator.check()
    except TooFewWords as error:
        raise SetupError(
            f"{folder / 'fillword.txt'} has too few words to fill a "
            f"{error.size}×{error.size} grid. Add more words of 4 to 8 letters."
        ) from None
    for title in lexicon.themes:
        try:
            generator.check_theme(title)
        except TooFewWords as error:
            raise SetupError(
                f"{theme_place(folder, title)}: the theme {title!r} has {error}. "
                "Add words of different lengths, or remove the line."
            ) from None
