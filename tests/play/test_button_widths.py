"""No button's label is cut off on a phone that is 320 px wide.

The widths are in pixels, as Chromium draws the demo page in DejaVu Sans, which is wider than phones' fonts.
"""

import unicodedata

import pytest

from tests.support.chat import buttons
from tests.support.quick import needs_processes
from tests.support.screens import Walk
from wordgames.i18n import catalogued

NARROWEST, WIDEST, BUBBLE_PADDING = 200, 260.5, 21
GAP, BUTTON_PADDING = 3, 4
# A message's letters are larger than a label's, but only some are bold.
TEXT_SCALE = 1.07
LETTERS = {
    0: "\N{VARIATION SELECTOR-16}",
    1.5: "\N{HAIR SPACE}",
    5: "ijlIJí /'",
    5.5: ".,:·",
    6.5: "ft!¡()-",
    7: "rг",
    8: "z?¿зт",
    8.5: "csсэ",
    9: "vxyL«»вухьяГ",
    10: "bdghnpquSYZúñüßбийрЗ",
    10.5: "BCPлцъБВРСЭ",
    11.5: "ADGHKNOQRUVXÄÖÜ#×✓✗→+дмАИКЛНОПУХЧЯ",
    12.5: "w☰ыДЦ",
    14: "mM…жфюМФ",
    15.5: "Wшщ",
    17: "№ЖШЩЮ",
}
PIXELS = {letter: pixels for pixels, letters in LETTERS.items() for letter in letters}
OTHER_LETTER, EMOJI = 9.5, 17


def width(line):
    return sum(PIXELS.get(it, EMOJI if unicodedata.category(it) == "So" else OTHER_LETTER) for it in line)


def cut_off(text, rows):
    """A message is as wide as its text, and a row's buttons share that evenly."""
    longest = TEXT_SCALE * max(map(width, text.splitlines()))
    message = min(max(longest + BUBBLE_PADDING, NARROWEST), WIDEST)
    return {
        label
        for row in rows
        for label in row
        if width(label) > (message + GAP) / len(row) - GAP - BUTTON_PADDING
    }


def test_the_estimate_agrees_with_what_the_demo_page_drew():
    long_text = "Two puzzles, the same for everyone."
    rows = [["📊 Statistics", "📱 Open the app"], ["🟩 Wordle · 25", "🔤 Филворд · 75"], ["📱 Open the app"]]
    assert cut_off(long_text, rows[:2]) == {"📱 Open the app", "🔤 Филворд · 75"}
    assert cut_off(long_text, rows[2:]) == set()
    assert cut_off("Cancelled.", [["🟩 Wordle · 25", "☰ Menu"]]) == {"🟩 Wordle · 25"}


@needs_processes
@pytest.mark.parametrize("language", catalogued())
async def test_every_label_of_the_main_screens_fits_its_button(world, language):
    seen = await Walk(world, language).everywhere()
    assert {label for text, rows in seen for label in cut_off(text, rows)} == set()
    data = [it.get("callback_data", "") for message in seen.values() for it in buttons(message)]
    assert any(it.startswith("l:mute") for it in data), "the walk ends with a week's finale"
