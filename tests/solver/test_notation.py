import pytest

from wordgames.engine.wordle import Wordle
from wordgames.solver.consistency import conflict
from wordgames.solver.notation import Entry, read_clue, read_entry

ONE, TWO = (0, 1, 0, 0, 2), (2, 2, 0, 1, 2)


@pytest.mark.parametrize(
    "text",
    [
        "bybbg",
        "Bybbg.",
        "b y b b g",
        "b, y, b, b, g",
        "-Y--G",
        "-Y—G",
        ".y..g",
        "сжссз",
        "⬜🟨⬜⬜🟩",
        "⬛️🟨⬛️⬛️🟩",
        "\u200e◻️ 🟨 ◾ ▫️ 🟩",
        "⬛🟦⬛⬛🟧",
        "⬜🔵⬜⬜🔶",
        "⚪🟡⚫⚪🟢",
        "🤍💛🖤🤍💚",
        ":black_large_square::large_yellow_square::white_square: :black_square::large_green_square:",
        ":white_large_square::yellow_square::white_large_square::white_large_square::green_square:",
        ":black_large_square::large_blue_square::black_large_square::black_large_square::large_orange_square:",
        "Wordle 1,234 X/6*\n\n⬜🟨⬜⬜🟩\nhttps://example.org/play #wordle",
    ],
)
def test_colours_are_read_in_every_usual_form(text):
    assert read_entry(text, 5) == Entry((), (ONE,))


@pytest.mark.parametrize(
    "text",
    [
        "crane bybbg slate ggbyg",
        "Crane: bybbg, slate: ggbyg",
        "1. CRANE - ⬜🟨⬜⬜🟩\r\n2. SLATE — 🟩🟩⬜🟨🟩",
        "crane⬜🟨⬜⬜🟩slate🟩🟩⬜🟨🟩",
        "⬜🟨⬜⬜🟩 C R A N E\n🟩🟩⬜🟨🟩 S L A T E",
        "crane\nbybbg\nslate\nggbyg",
        "crane slate\nWordle 999 2/6\n⬜🟨⬜⬜🟩🟩🟩⬜🟨🟩",
    ],
)
def test_several_rows_are_read_in_any_layout(text):
    assert read_entry(text, 5) == Entry(("crane", "slate"), (ONE, TWO))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "crane",
        "buggy",
        "bybb",
        "bybbgg",
        "🟥🟨⬜⬜🟩",
        "🍏🟨⬜⬜🟩",
        "cra ne bybbg",
        "cr4ne bybbg",
        "⬜🟨⬜⬜🟩⬜",
    ],
)
def test_anything_else_is_not_guessed_at(text):
    assert read_entry(text, 5) is None


@pytest.mark.parametrize(
    ("rows", "named"),
    [
        ("crane bbbbb, title byyyg", (1,)),
        ("crane ybbbb, moist bbbbb, chubs bbbbb", (0, 2)),
        ("crane bbbbb, chomp bbbbb, civil gbbbb", (0, 1, 2)),
        ("abcde yyybb, zzzzz bbbbb, fghij ybbbb, klmno yybbb", (0, 2, 3)),
    ],
)
def test_a_conflict_names_the_rows_that_it_takes(rows, named):
    pairs = map(str.split, rows.split(", "))
    assert conflict([(word, read_clue(clue)) for word, clue in pairs]) == named


def test_the_rows_of_a_real_game_have_no_conflict():
    assert conflict(Wordle("abide", ("speed", "added", "aside")).rows) == ()
