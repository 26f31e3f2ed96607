from functools import cache

from tests.support.languages import SHIPPED
from wordgames.engine.lexicon import Lexicon
from wordgames.engine.weights import Weights
from wordgames.solver.advice.pool import Pool
from wordgames.solver.advice.vocabulary import Vocabulary
from wordgames.wordlists.weights import load_weights

RILLS = ("drill", "frill", "grill", "krill")
MISSES = ("about", "mouse", "house", "pause", "cause")


def small_lexicon(answers=RILLS, common=("fudge",), accepted=(), blocked=()):
    return Lexicon(
        alphabet=SHIPPED["en"].alphabet,
        accepted=frozenset((*answers, *common, *accepted, *blocked)),
        answers={5: answers},
        daily=answers,
        fillword=common,
        blocked=frozenset(blocked),
        definitions={},
    )


def small_pool(weights=None, avoid=(), accepted=(), **lists):
    """Words with `weights` are accepted too."""
    table = Weights()
    for word, weight in (weights or {}).items():
        table.add(word, weight, word in avoid)
    return Pool.of(Vocabulary.of(small_lexicon(accepted=(*accepted, *(weights or ())), **lists), 5, table))


@cache
def shipped_pool(lexicon, length=5):
    return Pool.of(Vocabulary.of(lexicon, length, load_weights(lexicon.language)[length]))
