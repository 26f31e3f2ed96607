"""A player's statistics as a card. Its words come translated."""

from wordgames.views.pictures.canvas import FAINT, INK, MARGIN, PANEL, PAPER, WIDTH, Canvas, legible

_HEIGHT = 940
_INSIDE = WIDTH - 2 * MARGIN
_GAP = 10
_GREEN = "#1f7a45"
# A Daily that was won, lost or not played: its mark, and the colours of its cell and its text.
_DAYS = {True: (" ✓", _GREEN, PAPER), False: (" ✗", "#ffd6d1", INK), None: ("", PANEL, FAINT)}


def draw(
    name: str,
    nameless: str,
    subtitle: str,
    figures: list[tuple[str, str]],
    chart_title: str,
    wins: list[int],
    calendar_title: str,
    days: list[tuple[int, bool | None]],
    footer: str,
) -> bytes:
    """`nameless` stands in for a name that the font cannot show. `days` are in rows of seven."""
    canvas = Canvas(_HEIGHT)
    canvas.text(MARGIN, 56, legible(name) or nameless, 48, anchor="lm", width=_INSIDE)
    canvas.text(MARGIN, 104, subtitle, 28, FAINT, "lm", _INSIDE)
    _figures(canvas, 140, figures)
    canvas.text(MARGIN, 300, chart_title, 28, anchor="lm", width=_INSIDE)
    _chart(canvas, 330, wins)
    canvas.text(MARGIN, 606, calendar_title, 28, anchor="lm", width=_INSIDE)
    _calendar(canvas, 636, days)
    canvas.text(WIDTH // 2, _HEIGHT - MARGIN, footer, 24, FAINT, width=_INSIDE)
    return canvas.png()


def _figures(canvas: Canvas, top: int, figures: list[tuple[str, str]]) -> None:
    pitch = (_INSIDE + _GAP) // len(figures)
    for column, (value, label) in enumerate(figures):
        left, width = MARGIN + column * pitch, pitch - _GAP
        canvas.box((left, top, left + width, top + 120), 16, PANEL)
        canvas.text(left + width // 2, top + 44, value, 48, width=width - _GAP)
        canvas.text(left + width // 2, top + 92, label, 24, FAINT, width=width - _GAP)


def _chart(canvas: Canvas, top: int, wins: list[int]) -> None:
    left, longest, stub = MARGIN + 36, _INSIDE - 140, 12
    for row, count in enumerate(wins):
        y, right = top + 40 * row + 16, left + stub + (longest - stub) * count // (max(wins) or 1)
        canvas.text(MARGIN, y, str(row + 1), 28, FAINT, "lm")
        canvas.box((left, y - 16, right, y + 16), 6, _GREEN if count else PANEL)
        canvas.text(right + _GAP, y, str(count), 28, anchor="lm")


def _calendar(canvas: Canvas, top: int, days: list[tuple[int, bool | None]]) -> None:
    pitch = (_INSIDE + _GAP) // 7
    for index, (day, won) in enumerate(days):
        (mark, fill, ink), width = _DAYS[won], pitch - _GAP
        x, y = MARGIN + index % 7 * pitch, top + index // 7 * 60
        canvas.box((x, y, x + width, y + 50), 10, fill)
        canvas.text(x + width // 2, y + 25, f"{day}{mark}", 28, ink)
