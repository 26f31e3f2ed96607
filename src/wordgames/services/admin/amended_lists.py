"""The dictionaries as the operator's rules change them. It takes CPU time, so call it in a thread."""

import logging
from collections.abc import Collection, Iterable, Iterator, Sequence, Set
from dataclasses import replace
from itertools import chain
from typing import Any

from wordgames.engine.grids.generator import Generator, TooFewWords
from wordgames.engine.lexicon import Lexicon, WordSet
from wordgames.model.admin import Rule
from wordgames.services.dictionaries import Dictionaries

log = logging.getLogger(__name__)


class _Extended(Set[str]):
    """A large set and a few more words, with no copy of the large one."""

    def __init__(self, words: Set[str], more: Iterable[str]) -> None:
        self._words = words
        self._more = frozenset(word for word in more if word not in words)

    def __contains__(self, word: object) -> bool:
        return word in self._more or word in self._words

    def __iter__(self) -> Iterator[str]:
        return chain(self._words, sorted(self._more))

    def __len__(self) -> int:
        return len(self._words) + len(self._more)

    @classmethod
    def _from_iterable(cls, words: Iterable[Any]) -> Any:
        """What `|` and the other operators make."""
        return WordSet(words)


def amended(current: Dictionaries, rules: frozenset[Rule]) -> Dictionaries:
    """The lists under these rules. Whatever the rules do not change is shared with `current`."""
    listed = current.listed or current
    lexicons, generators = {}, {}
    for language in {rule.language for rule in rules ^ current.rules} & listed.known.keys():
        lexicon, lexicons[language] = listed.lexicons[language], current.lexicons[language]
        if (blocked := _blocked(rules, language)) != _blocked(current.rules, language):
            lexicons[language], generators[language] = _playable(_blocking_all_it_can(lexicon, blocked))
        allowed = (rule.word for rule in rules if rule.language == language and rule.allowed)
        lexicons[language] = replace(lexicons[language], accepted=_Extended(lexicon.accepted, allowed))
    return replace(
        current,
        lexicons=current.lexicons | lexicons,
        generators=current.generators | generators,
        rules=rules,
        listed=listed,
    )


def can_spare(current: Dictionaries, rules: frozenset[Rule], language: str, word: str) -> bool:
    """Whether every game can still be dealt if this word is blocked too."""
    lexicon = (current.listed or current).lexicons[language]
    return _blocking(_blocking_all_it_can(lexicon, _blocked(rules, language)), [word]) is not None


def _blocked(rules: Iterable[Rule], language: str) -> list[str]:
    return sorted(rule.word for rule in rules if rule.language == language and rule.blocked)


def _blocking(lexicon: Lexicon, words: Collection[str]) -> Lexicon | None:
    """None if that would leave a pool empty, or a grid that cannot be dealt."""
    blocked = lexicon.blocked.union(words)

    def rest(pool: Iterable[str]) -> tuple[str, ...]:
        return tuple(word for word in pool if word not in blocked)

    answers = {size: rest(pool) for size, pool in lexicon.answers.items()}
    after = replace(
        lexicon, blocked=blocked, answers=answers, daily=rest(lexicon.daily), fillword=rest(lexicon.fillword)
    )
    try:
        Generator(after).check()
    except TooFewWords:
        return None
    return after if after.daily and all(answers.values()) else None


def _blocking_all_it_can(lexicon: Lexicon, words: Sequence[str]) -> Lexicon:
    """Each block was checked when it was made, but the lists may have shrunk since."""
    if not words:
        return lexicon
    if after := _blocking(lexicon, words):
        return after
    if len(words) == 1:
        log.warning("%r is not blocked, as the lists are too short to spare it. Add words to them.", words[0])
        return lexicon
    half = len(words) // 2
    return _blocking_all_it_can(_blocking_all_it_can(lexicon, words[:half]), words[half:])


def _playable(lexicon: Lexicon) -> tuple[Lexicon, Generator]:
    """Without the themes that have too few words left."""
    generator, themes = Generator(lexicon), dict(lexicon.themes)
    for title in lexicon.themes:
        try:
            generator.check_theme(title)
        except TooFewWords as error:
            log.warning("The theme %r is set aside: without the blocked words it has %s", title, error)
            del themes[title]
    return replace(lexicon, themes=themes), generator
