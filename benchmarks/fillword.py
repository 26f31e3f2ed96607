"""How fast Fillwords are dealt from the shipped lists and themes, and how varied they are.

Run as `python -m benchmarks.fillword`. Times are CPU time for one deal, with every fairness check.
"""

import gc
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain, pairwise
from random import Random
from statistics import mean, median, quantiles
from time import process_time

from rich import box
from rich.console import Console
from rich.table import Table

from wordgames.engine.fillword import LONGEST_WORD, Fillword
from wordgames.engine.grids.generator import Generator
from wordgames.engine.levels import SIZES, WORD_LENGTHS, Level
from wordgames.engine.lexicon import Lexicon
from wordgames.wordlists import load_lexicons

PUZZLES = 1000
PUZZLES_PER_THEME = 100
TARGET_P99_MS = 20


def deal_all(
    generator: Generator, size: int, count: int, theme: str | None = None
) -> tuple[list[Fillword], list[float]]:
    puzzles, milliseconds = [], []
    for seed in range(count):
        random = Random(seed)
        start = process_time()
        puzzles.append(generator.deal(size, random, theme))
        milliseconds.append(1000 * (process_time() - start))
    return puzzles, milliseconds


def variety(puzzles: Sequence[Fillword], lexicon: Lexicon) -> dict[str, str]:
    pool = [word for word in lexicon.fillword if len(word) <= LONGEST_WORD[puzzles[0].size]]
    paths = [path for puzzle in puzzles for path in puzzle.paths]
    words = Counter(puzzle.spell(path) for puzzle in puzzles for path in puzzle.paths)
    lengths = Counter(map(len, paths))
    unbiased = len(pool) * (1 - (1 - 1 / len(pool)) ** len(paths))
    bends = (sum(a != b for a, b in pairwise(y - x for x, y in pairwise(path))) for path in paths)
    return {
        "Words in the pool": f"{len(pool)}",
        "Words dealt": f"{len(paths)}",
        "Different words": f"{len(words)}",
        "  against even draws": f"{len(words) / unbiased:.0%}",
        "Most uses of a word": f"{max(words.values())}",
        "Different layouts": f"{len({puzzle.paths for puzzle in puzzles})}",
        "Bends in a word": f"{mean(bends):.1f}",
        **{f"{n} letters": f"{lengths[n] / len(paths):.0%}" for n in WORD_LENGTHS},
    }


def deal_themes(generator: Generator, lexicon: Lexicon, size: int) -> tuple[dict[str, str], float]:
    """The figures of all themes together, and the 99th percentile of the slowest one."""
    times, word_sets = {}, []
    for theme in lexicon.themes:
        puzzles, times[theme] = deal_all(generator, size, PUZZLES_PER_THEME, theme)
        word_sets.append(len({frozenset(map(puzzle.spell, puzzle.paths)) for puzzle in puzzles}))
    overall = quantiles(chain(*times.values()), n=100)
    worst_p99 = max(quantiles(ms, n=100, method="inclusive")[98] for ms in times.values())
    return {
        "Themes": f"{len(times)}",
        "p50, ms": f"{overall[49]:.1f}",
        "p99, ms": f"{overall[98]:.1f}",
        "p99 of the slowest theme, ms": f"{worst_p99:.1f}",
        "Fewest different sets of words": f"{min(word_sets)}",
    }, worst_p99


def deal_dailies(generator: Generator, lexicon: Lexicon) -> dict[str, str]:
    """The hardest of several deals, of each theme in turn. No target: the bot deals these in a thread."""
    milliseconds = []
    for seed, theme in enumerate(lexicon.themes or [None]):
        start = process_time()
        generator.deal_hardest(Level.HARD.size, Random(seed), theme)
        milliseconds.append(1000 * (process_time() - start))
    return {"p50, ms": f"{median(milliseconds):.0f}", "max, ms": f"{max(milliseconds):.0f}"}


def table(title: str, columns: Mapping[str, Mapping[str, str]]) -> Table:
    result = Table(title, *columns, box=box.MARKDOWN)
    for row in next(iter(columns.values())):
        result.add_row(row, *(column[row] for column in columns.values()))
    return result


def main() -> None:
    console = Console()
    columns: dict[str, dict[str, str]] = {}
    themed: dict[str, dict[str, str]] = {}
    dailies: dict[str, dict[str, str]] = {}
    worst_p99 = 0.0
    lexicons = load_lexicons()
    gc.freeze()  # Or a collection that walks the word lists is charged to one deal.
    for language, lexicon in lexicons.items():
        start = process_time()
        generator = Generator(lexicon)
        generator.check()
        for theme in lexicon.themes:
            generator.check_theme(theme)
        console.print(f"{language}: set up and checked in {1000 * (process_time() - start):.0f} ms")
        dailies[language] = deal_dailies(generator, lexicon)
        for size in SIZES:
            puzzles, milliseconds = deal_all(generator, size, PUZZLES)
            percentiles = quantiles(milliseconds, n=100)
            worst_p99 = max(worst_p99, percentiles[98])
            columns[f"{language} {size}×{size}"] = {
                "p50, ms": f"{percentiles[49]:.1f}",
                "p99, ms": f"{percentiles[98]:.1f}",
                "max, ms": f"{max(milliseconds):.1f}",
                **variety(puzzles, lexicon),
            }
            if lexicon.themes:
                themed[f"{language} {size}×{size}"], theme_p99 = deal_themes(generator, lexicon, size)
                worst_p99 = max(worst_p99, theme_p99)
    console.print(table(f"{PUZZLES} puzzles each", columns))
    console.print(table(f"{PUZZLES_PER_THEME} puzzles a theme", themed))
    console.print(table("A daily grid of each theme", dailies))
    if worst_p99 >= TARGET_P99_MS:
        raise SystemExit(f"The slowest p99 is {worst_p99:.1f} ms; the target is under {TARGET_P99_MS} ms.")


if __name__ == "__main__":
    main()
