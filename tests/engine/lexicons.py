from tests.support.languages import SHIPPED
from wordgames.engine.lexicon import Lexicon


def lexicon_of(words, language="en", blocked=(), themes=None):
    """A lexicon that accepts these words and hides them in Fillwords."""
    return Lexicon(
        alphabet=SHIPPED[language].alphabet,
        accepted=frozenset(words),
        answers={},
        daily=(),
        fillword=tuple(sorted(set(words) - set(blocked))),
        blocked=frozenset(blocked),
        definitions={},
        themes=themes or {},
    )
