"""A Fillword's grid with a ribbon along each word. Gaps, arrows and a ring tell what the colours do."""

from itertools import cycle, pairwise

from wordgames.views.pictures.canvas import INK, MARGIN, PAPER, WIDTH, Canvas, legible

_TITLE_HEIGHT = 64
_COLOURS = ("#ffb3ab", "#9fd0ff", "#ffe07a", "#a5e6a1", "#d7bcff", "#ffc58a", "#92e6dc", "#ffc2e2", "#d3dae3")


def draw(title: str, size: int, words: list[str], paths: list[list[int]]) -> bytes:
    canvas, pitch = Canvas(WIDTH + _TITLE_HEIGHT), (WIDTH - MARGIN) // size
    canvas.text(WIDTH // 2, MARGIN + 10, legible(title), 40, width=WIDTH - 2 * MARGIN)
    half, first = pitch * 42 // 100, (WIDTH - pitch * (size - 1)) // 2
    for word, path, colour in zip(words, paths, cycle(_COLOURS)):
        centres = [(first + pitch * (at % size), _TITLE_HEIGHT + first + pitch * (at // size)) for at in path]
        for (x, y), (next_x, next_y) in pairwise(centres):
            box = (min(x, next_x) - half, min(y, next_y) - half, max(x, next_x) + half, max(y, next_y) + half)
            canvas.box(box, half, colour)
        canvas.disc(*centres[0], half - 6, INK)
        for start, end in pairwise(centres):
            canvas.polygon(_arrow(start, end, pitch), INK)
        for centre, letter in zip(centres, word, strict=True):
            canvas.text(*centre, letter, pitch * 44 // 100, PAPER if centre == centres[0] else INK)
    return canvas.png()


def _arrow(start: tuple[int, int], end: tuple[int, int], pitch: int) -> list[tuple[int, int]]:
    """Halfway between two cells."""
    x, y = (start[0] + end[0]) // 2, (start[1] + end[1]) // 2
    dx, dy = (round((b - a) / pitch) * (pitch // 18) for a, b in zip(start, end, strict=True))
    return [(x + dx, y + dy), (x - dx - 2 * dy, y - dy - 2 * dx), (x - dx + 2 * dy, y - dy + 2 * dx)]
