"""How well and how fast the solver plays: `python -m benchmarks.solver [PART...]`.

lists    `wordgames evaluate` on the six shipped lists, or on `--answers FILE --guesses FILE`
start    the first suggestion of `wordgames solve` on the six lists
latency  the chat's time for a suggestion after the first guess, and for a whole review
growth   the same with ten times the answers
memory   the bot's worker with all six lists in use, beside a process that has loaded the bot
large    the first suggestion for 100,000 made-up words

Times are CPU times, so other work on the machine hardly moves them.
"""

import argparse
import asyncio
import importlib
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from typing import TYPE_CHECKING

import psutil

from wordgames.engine.levels import SIZES
from wordgames.engine.lexicon import Lexicon
from wordgames.engine.wordle import Wordle, colour, strict_fault
from wordgames.solver.advice.vocabulary import Vocabulary
from wordgames.wordlists import load_lexicon, load_lexicons
from wordgames.wordlists.languages import read_languages
from wordgames.wordlists.weights import load_weights

if TYPE_CHECKING:
    from wordgames.solver.advice.worker import Expert

GAMES = 100
LISTS = [(language, length) for language in read_languages() for length in SIZES]
MIB = 1 << 20


def command(*arguments: str, typed: str = "") -> tuple[str, str]:
    """The output of a `wordgames` command, and its CPU time and peak memory as table cells."""
    program = [sys.executable, "-c", "from wordgames.cli import main; main()", *arguments]
    with subprocess.Popen(program, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdin and process.stdout
        process.stdin.write(typed)
        process.stdin.close()
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"wordgames {' '.join(arguments)} failed")
    return output, f"{usage.ru_utime + usage.ru_stime:.1f} | {usage.ru_maxrss // 1024}"


def lists(files: Sequence[str]) -> None:
    print("| List | Flags | Answers | Opener | Total | Mean | Worst | Over six | CPU s | MiB |")
    shipped = {f"{code} {size}": ["--language", code, "--length", str(size)] for code, size in LISTS}
    for name, source in ({"files": files} if files else shipped).items():
        for flags in ([], ["--hard"], ["--strategy=frequency"]) if files else ([],):
            output, cost = command("evaluate", *source, *flags)
            opener, answers, *figures = (line.partition(": ")[2] for line in output.splitlines()[:6])
            print(f"| {name} | {' '.join(flags)} | {answers} | {opener} | {' | '.join(figures)} | {cost} |")


def expert(lexicon: Lexicon, length: int) -> "Expert":
    from wordgames.solver.advice.worker import (
        Expert,
    )  # The bot's own process, which `memory` weighs, has no numpy.

    return Expert(Vocabulary.of(lexicon, length, load_weights(lexicon.language)[length]))


def casual_game(lexicon: Lexicon, length: int, random: Random) -> Wordle:
    """Any opener, then mostly words that fit the clues and now and then one that does not."""
    words = lexicon.answers[length]
    game = Wordle(random.choice(words), strict=random.random() < 0.2)
    while not game.over:
        rows = game.rows
        if random.random() < 0.25:
            pool = [word for word in words if not (game.strict and strict_fault(rows, word))]
        else:
            pool = [word for word in words if all(colour(word, guess) == clue for guess, clue in rows)]
        if isinstance(played := game.play(random.choice(pool), lexicon), Wordle):
            game = played
    return game


def milliseconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)


def timings(lexicon: Lexicon, length: int, count: int) -> tuple[float, list[float], list[float]]:
    """Of the first advice and review together, then of each second guess and each review."""
    adviser, random = expert(lexicon, length), Random(length)
    games = [casual_game(lexicon, length, random) for _ in range(count)]
    opened = replace(games[0], guesses=games[0].guesses[:1])
    first = milliseconds(lambda: (adviser.advise((), ()), adviser.review(opened, False)))
    second = [milliseconds(partial(adviser.advise, game.rows[:1], ())) for game in games]
    return first, second, [milliseconds(partial(adviser.review, game, False)) for game in games]


def summary(times: list[float]) -> str:
    return f"{median(times):.0f} / {quantiles(times, n=20)[-1]:.0f} / {max(times):.0f}"


def latency() -> None:
    print(f"Milliseconds over {GAMES} games a list: median / 95th percentile / longest.")
    print("| List | Openers, once | Second guess | Review |")
    lexicons = load_lexicons()
    for language, length in LISTS:
        first, second, reviews = timings(lexicons[language], length, GAMES)
        print(f"| {language} {length} | {first:.0f} | {summary(second)} | {summary(reviews)} |")


def growth() -> None:
    """The added answers are real ones with a letter changed, so they rhyme at least as often."""
    lexicon, random = load_lexicon("en"), Random(0)
    words = set(lexicon.answers[5])
    while len(words) < 10 * len(lexicon.answers[5]):
        word, other = random.sample(lexicon.answers[5], 2)
        at = random.randrange(5)
        words.add(word[:at] + other[at] + word[at + 1 :])
    larger = replace(lexicon, answers={5: tuple(sorted(words))}, accepted={*lexicon.accepted, *words})
    print("| Answers | Openers, once | Second guess, mean | Review, mean |")
    rows = []
    for lists in (lexicon, larger):
        first, second, reviews = timings(lists, 5, GAMES // 2)
        rows.append((len(lists.answers[5]), first, mean(second), mean(reviews)))
        print("| {} | {:.0f} | {:.0f} | {:.0f} |".format(*rows[-1]))
    print("| {:.0f}× | {:.1f}× | {:.1f}× | {:.1f}× |".format(*(b / a for a, b in zip(*rows, strict=True))))


def start() -> None:
    print("| List | First suggestion | CPU s | MiB |")
    for language, length in LISTS:
        output, cost = command("solve", f"--language={language}", f"--length={length}", typed="quit\n")
        print(f"| {language} {length} | {output.split()[2]} | {cost} |")


def peak(process: psutil.Process) -> int:
    """The most memory that a process has held, in MiB. Linux only."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) // 1024


async def use_every_list() -> None:
    from wordgames.services.coach.coaching import Coaching

    importlib.import_module("wordgames.bot.dispatcher")
    lexicons = load_lexicons()
    coaching = Coaching(lexicons.__getitem__, {code: load_weights(code) for code in lexicons})
    try:
        for language, length in LISTS:
            lexicon, random = lexicons[language], Random(length)
            rare = min(
                word for word in lexicon.accepted - set(lexicon.answers[length]) if len(word) == length
            )
            await coaching.advise(language, length, ((rare, colour(rare, rare)),))
            for game in (casual_game(lexicon, length, random) for _ in range(10)):
                await coaching.advise(language, length, game.rows[:1])
                await coaching.review(language, game, challenge=random.random() < 0.5)
        bot = psutil.Process()
        worker = max(bot.children(), key=peak)
        together = sum(process.memory_full_info().pss for process in (bot, *bot.children())) // MIB
        print(f"Peak MiB: bot {peak(bot)}, worker {peak(worker)}. Afterwards, shared pages once: {together}.")
    finally:
        coaching.close()


def memory() -> None:
    asyncio.run(use_every_list())


def large() -> None:
    print("| Words | Letters | First suggestion | CPU s | MiB |")
    counts = Counter("".join(load_lexicon("en").answers[5]))
    random = Random(0)
    for length in (5, 8, 12):
        words: set[str] = set()
        while len(words) < 100_000:
            words.add("".join(random.choices(list(counts), list(counts.values()), k=length)))
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "words.txt")
            path.write_text("\n".join(words))
            output, cost = command("solve", "--dictionary", str(path), typed="quit\n")
        print(f"| {len(words)} | {length} | {output.split()[2]} | {cost} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART")
    parser.add_argument("--answers", metavar="FILE")
    parser.add_argument("--guesses", metavar="FILE")
    options = parser.parse_args()
    files = [f"--dictionary={options.answers}"] if options.answers else []
    files += [f"--guesses={options.guesses}"] if options.guesses else []
    # A command inherits this process's peak memory, so commands go first. Then memory, before numpy loads.
    parts: dict[str, Callable[[], None]] = {
        "large": large,
        "lists": partial(lists, files),
        "start": start,
        "memory": memory,
        "latency": latency,
        "growth": growth,
    }
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    for name, run in parts.items():
        if name in options.parts or not options.parts:
            run()
            print(flush=True)


if __name__ == "__main__":
    main()
