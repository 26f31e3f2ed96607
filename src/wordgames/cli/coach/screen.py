"""What the solver shows: colour and progress bars on a terminal, plain lines in a pipe."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress
from rich.text import Text

from wordgames.engine.wordle import Colour, Row
from wordgames.solver.spelling import capitals

_TILES = {
    Colour.GREY: "bold white on bright_black",
    Colour.YELLOW: "bold black on yellow",
    Colour.GREEN: "bold black on green",
}


class Screen:
    """Results go to standard output and everything else to standard error. Text is never read as markup."""

    def __init__(self) -> None:
        # Words may be in any alphabet, whatever the locale.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="replace")
        self._out = Console(soft_wrap=True)
        self._err = Console(soft_wrap=True, stderr=True)

    def say(self, *parts: str | tuple[str, str], end: str = "\n") -> None:
        """Each part is plain text, or text and its style."""
        self._out.print(Text.assemble(*parts), end=end)

    def notice(self, text: str) -> None:
        self._err.print(Text(text, "yellow"))

    def tip(self, text: str) -> None:
        """For a person at a terminal only."""
        if self._out.is_terminal:
            self.say((text, "dim"))

    def tiles(self, row: Row) -> None:
        word, clue = row
        if self._out.is_terminal:
            self.say(*((f" {capitals(word)[at]} ", _TILES[shown]) for at, shown in enumerate(clue)))

    @contextmanager
    def progress(self, title: str, *, long: bool = True) -> Iterator[Callable[[float], None] | None]:
        """Gives a function that moves a bar from 0 to 1, or None where no bar is shown."""
        if not (long and self._err.is_terminal):
            yield None
            return
        with Progress(console=self._err, transient=True, redirect_stdout=False) as bar:
            task = bar.add_task(title, total=None)
            yield lambda share: bar.update(task, total=1, completed=share)
