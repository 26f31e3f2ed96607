"""Smooth shapes and text that fits, on a picture as wide as a phone shows sharply."""

import re
import unicodedata
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

WIDTH = 720
MARGIN = 36
PAPER, INK, FAINT, PANEL = "#ffffff", "#1c2230", "#5a6375", "#eef1f6"

_FONT = Path(__file__).parent / "font" / "Inter-SemiBold.otf"
_SMALLEST_TEXT = 24
_OVERSAMPLING = 4
_FRAMED_LETTER = re.compile(r"(?:.*(?:CIRCLED|SQUARED) LATIN CAPITAL|REGIONAL INDICATOR SYMBOL) LETTER (.)")
# A flag is a pair of regional indicators. An odd number of them in a row are meant as letters.
_FLAGS = re.compile("(?<![🇦-🇿])(?:[🇦-🇿]{2})+(?![🇦-🇿])")

Box = tuple[int, int, int, int]


@lru_cache(maxsize=12)
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONT, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _disc(radius: int) -> Image.Image:
    """Pillow's own circles are jagged."""
    side = 2 * radius * _OVERSAMPLING
    large = Image.new("L", (side, side))
    ImageDraw.Draw(large).ellipse((0, 0, side - 1, side - 1), fill=255)
    return large.reduce(_OVERSAMPLING)


@lru_cache(maxsize=512)
def _glyph(char: str) -> bytes:
    return bytes(_font(_SMALLEST_TEXT).getmask(char))


def _in_font(char: str) -> bool:
    return _glyph(char) != _glyph("\uffff")


def _plain(char: str) -> str:
    """The ordinary form of a fancy letter: ℳ, 𝓜 and 🅼 are all M."""
    plain = unicodedata.normalize("NFKC", char)
    if plain == char and (named := _FRAMED_LETTER.fullmatch(unicodedata.name(char, ""))):
        return named[1]
    return plain


def legible(text: str) -> str:
    """The text as the font can draw it, without emoji. Empty if that would lose a letter or a digit."""
    text = unicodedata.normalize("NFC", _FLAGS.sub("", text))
    text = unicodedata.normalize("NFC", "".join(char if _in_font(char) else _plain(char) for char in text))
    if any(char.isalnum() and not _in_font(char) for char in text):
        return ""
    return " ".join("".join(filter(_in_font, text)).split())


class Canvas:
    def __init__(self, height: int) -> None:
        self._image = Image.new("RGB", (WIDTH, height), PAPER)
        self._draw = ImageDraw.Draw(self._image)

    def disc(self, x: int, y: int, radius: int, colour: str) -> None:
        self._image.paste(colour, (x - radius, y - radius), _disc(radius))

    def box(self, box: Box, radius: int, colour: str) -> None:
        """With round corners."""
        left, top, right, bottom = box
        self._image.paste(colour, (left + radius, top, right - radius, bottom))
        self._image.paste(colour, (left, top + radius, right, bottom - radius))
        for x in {left + radius, right - radius}:
            for y in {top + radius, bottom - radius}:
                self.disc(x, y, radius, colour)

    def polygon(self, corners: list[tuple[int, int]], colour: str) -> None:
        self._draw.polygon(corners, fill=colour)

    def text(
        self, x: int, y: int, words: str, size: int, colour: str = INK, anchor: str = "mm", width: int = WIDTH
    ) -> None:
        """Words that are too wide are made smaller, and then cut short."""
        while size > _SMALLEST_TEXT and _font(size).getlength(words) > width:
            size = max(_SMALLEST_TEXT, size - 8)
        while len(words) > 1 and (length := _font(size).getlength(words)) > width:
            words = words[: min(len(words) - 2, int(len(words) * width / length))].rstrip() + "…"
        self._draw.text((x, y), words, colour, _font(size), anchor)

    def png(self) -> bytes:
        file = BytesIO()
        # Telegram compresses it again, so the quickest setting will do.
        self._image.save(file, "PNG", compress_level=1)
        return file.getvalue()
