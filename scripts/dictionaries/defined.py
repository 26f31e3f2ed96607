"""Lists of a language whose played words are those that its editorial definitions.tsv defines."""

from collections.abc import Callable, Set

from scripts.dictionaries.lists import (
    ANSWER_LENGTHS,
    DAILY_LENGTH,
    WordLists,
    editorial,
    editorial_riddles,
    editorial_table,
    editorial_theme_definitions,
    editorial_themes,
)


def defined_lists(
    language: str,
    fold: Callable[[str], str],
    guesses: Set[str],
    uses: Callable[[str], float],
    *,
    fillword_uses: float,
    daily_uses: float,
) -> WordLists:
    """`uses` tells how often a defined word is written, and the last two how often it must be."""

    def listed(name: str) -> set[str]:
        return set(map(fold, editorial(language, name)))

    blocked = listed("blocked")
    definitions = editorial_table(language, "definitions")
    frequency = {fold(word): uses(word) for word in definitions}
    themes = editorial_themes(language, fold)
    if missing := set[str]().union(*themes.values()) - frequency.keys():
        raise ValueError(f"editorial/{language}/definitions.tsv must define: {' '.join(sorted(missing))}")

    playable = frequency.keys() - listed("not-answers") - blocked
    daily = {word for word in playable if len(word) == DAILY_LENGTH and frequency[word] >= daily_uses}
    return WordLists(
        guesses=guesses,
        answers={word for word in playable if len(word) in ANSWER_LENGTHS},
        daily=daily - listed("not-daily"),
        fillword={word for word in playable if frequency[word] >= fillword_uses and _can_hide(word, blocked)},
        blocked=blocked,
        definitions=definitions,
        themes=themes,
        riddles=editorial_riddles(language),
        theme_definitions=editorial_theme_definitions(language, fold),
    )


def _can_hide(word: str, blocked: Set[str]) -> bool:
    """A path on a grid reads both ways."""
    return word != word[::-1] and not any(bad in word or bad in word[::-1] for bad in blocked)
