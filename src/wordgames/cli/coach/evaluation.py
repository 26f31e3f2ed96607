"""`wordgames evaluate`: play every answer, or other targets, and sum up."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from wordgames.cli.coach.screen import Screen
from wordgames.errors import SetupError
from wordgames.solver.api import Solver, SolverError
from wordgames.solver.spelling import capitals

_BAR = 40

Game = tuple[str, ...]


def report(
    solver: Solver, targets: Sequence[str] | None, screen: Screen, *, info: bool, games_file: Path | None
) -> None:
    """Without `targets`, the solver's own answers are played."""
    if games_file:
        # A path that cannot be written should fail before the long work, not after.
        _write(games_file, "", "a")
    games = _play(solver, targets, screen)
    if games_file:
        _write(games_file, "".join(" ".join(game) + "\n" for game in games.values()), "w")
    _summarise(games, solver.tries, screen)
    if info:
        worst = max(map(len, games.values()))
        screen.say("Longest games:")
        for target, game in games.items():
            if target not in game:
                screen.say("  ", capitals(" ".join(game)), f" (did not find {capitals(target)})")
            elif len(game) == worst or len(game) > solver.tries:
                screen.say("  ", capitals(" ".join(game)))


def _play(solver: Solver, targets: Sequence[str] | None, screen: Screen) -> dict[str, Game]:
    """Each target's guesses, in the order of the targets."""
    with screen.progress("Choosing the opener") as progress:
        solver.suggest(progress=progress)
    games: dict[str, Game] = dict.fromkeys(targets or solver.answers, ())
    played = solver.play(targets) if targets else ((game[-1], game) for game in solver.evaluate())
    try:
        with screen.progress("Playing every answer") as progress:
            for count, (target, game) in enumerate(played, 1):
                games[target] = game
                if progress:
                    progress(count / len(games))
    except SolverError as error:
        raise SetupError(f"A target cannot be played: {error} Check --language and --dictionary.") from None
    return games


def _summarise(games: Mapping[str, Game], tries: int, screen: Screen) -> None:
    counts = Counter(len(game) for target, game in games.items() if target in game)
    total = sum(map(len, games.values()))
    figures = {
        "Opener": capitals(next(iter(games.values()))[0]),
        "Answers": len(games),
        "Total guesses": total,
        "Mean": f"{total / len(games):.4f}",
        "Worst case": max(map(len, games.values())),
        f"Not solved in {tries}": sum(target not in game[:tries] for target, game in games.items()),
    }
    if missing := len(games) - counts.total():
        figures["Of these, in no list"] = missing
    for name, figure in figures.items():
        screen.say(f"{name}: ", (str(figure), "bold"))
    screen.say("Distribution:")
    for guesses in range(1, max(counts, default=0) + 1):
        bar = "#" * round(_BAR * counts[guesses] / max(counts.values()))
        style = "green" if guesses <= tries else "red"
        screen.say(f"{guesses:>3}: {counts[guesses]:>6}", (f" {bar}".rstrip(), style))


def _write(path: Path, text: str, mode: str) -> None:
    try:
        with path.open(mode, encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise SetupError(f"Cannot write {path}: {error.strerror}. Give --games another path.") from None
