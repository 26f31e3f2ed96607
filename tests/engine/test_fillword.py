import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.lexicons import lexicon_of
from wordgames.engine.fillword import Fillword
from wordgames.engine.games import KINDS
from wordgames.engine.refusals import (
    AlreadyFound,
    BrokenPath,
    CellTaken,
    NoHints,
    NothingSelected,
    NothingToUncover,
    NotOnGrid,
    OtherAlphabet,
    Refusal,
    SeveralWords,
    TooShort,
    UnknownWord,
)

# C O P L     0  1  2  3
# D L N A     4  5  6  7
# T S E T     8  9 10 11
# R E A M    12 13 14 15
COLD, PLANET, STREAM = (0, 1, 5, 4), (2, 3, 7, 6, 10, 11), (9, 8, 12, 13, 14, 15)
GAME = Fillword("copl" + "dlna" + "tset" + "ream", (PLANET, COLD, STREAM))
EXTRAS = ["plan", "lane", "late", "seam", "nest", "rest"]
ENGLISH = lexicon_of(["cold", "planet", "stream", *EXTRAS, "old", "crane", "pole", "sets"])


def tapped(*cells, game=GAME):
    for cell in cells:
        game = game.tap(cell)
    return game


def typed(*words, game=GAME):
    for word in words:
        game = game.play(word, ENGLISH)
    return game


@pytest.mark.parametrize(
    ("taps", "selection"),
    [
        pytest.param([5], (5,), id="the first tap starts"),
        pytest.param([5, 6, 10], (5, 6, 10), id="a tap beside the last cell extends"),
        pytest.param([5, 6, 10, 11, 6], (5, 6), id="a tap on a selected cell cuts back"),
        pytest.param([5, 6, 10, 9, 5], (5,), id="a loop cuts back"),
        pytest.param([5, 5, 6, 6], (5, 6), id="a double tap is harmless"),
        pytest.param([5, 6, 12], (12,), id="a tap elsewhere starts again"),
        pytest.param([5, 10], (10,), id="a diagonal is elsewhere"),
        pytest.param([3, 4], (4,), id="rows do not wrap"),
        pytest.param([5, 6, 4], (4,), id="beside an earlier cell is elsewhere"),
        pytest.param(COLD[::-1], COLD[::-1], id="a word backwards is not found"),
        pytest.param([2, 3, 7, 6], (2, 3, 7, 6), id="an extra waits for Check"),
    ],
)
def test_taps_shape_the_selection(taps, selection):
    assert tapped(*taps) == replace(GAME, selection=selection)


def test_a_hidden_word_is_found_by_its_last_tap():
    assert tapped(*COLD) == replace(GAME, found=(COLD,), order="w")


def test_a_slip_can_be_cut_back_and_the_word_finished():
    assert tapped(0, 1, 2, 1, 5, 4).found == (COLD,)


def test_the_cells_of_a_found_word_cannot_be_used_again():
    game = tapped(*COLD)
    assert game.taken == {0, 1, 4, 5}
    assert game.tap(4) == CellTaken()
    assert game.trace([2, 1, 5, 6], ENGLISH) == CellTaken()


@pytest.mark.parametrize("cell", [-1, 16, 10**30])
def test_a_tap_off_the_grid_is_refused(cell):
    assert GAME.tap(cell) == tapped(15).tap(cell) == BrokenPath()


def test_clear_drops_the_selection():
    assert tapped(5, 6).clear() == GAME
    assert GAME.clear() == NothingSelected()


def test_typing_tapping_and_tracing_find_a_word_alike():
    assert typed(" Planet. ") == tapped(*PLANET) == GAME.trace(list(PLANET), ENGLISH)


def test_a_typed_word_drops_a_selection_that_ran_over_its_cells():
    assert typed("cold", game=tapped(5, 6)).selection == ()


def test_finding_every_word_wins():
    game = tapped(*STREAM, game=typed("planet"))
    assert (game.won, game.over, game.hidden) == (False, False, [COLD])
    game = game.trace(COLD, ENGLISH)
    assert (game.won, game.over, game.hidden, game.found) == (True, True, [], (PLANET, STREAM, COLD))


def test_hidden_words_are_accepted_even_if_the_lists_have_lost_them():
    assert GAME.play("cold", lexicon_of([])).found == (COLD,)
    assert GAME.trace(COLD, lexicon_of([])).found == (COLD,)


@pytest.mark.parametrize(
    ("words", "refusal"),
    [
        pytest.param(["old"], TooShort(4), id="too short"),
        pytest.param(["copl"], UnknownWord("copl", "en"), id="traceable but no word"),
        pytest.param(["crane"], NotOnGrid("crane"), id="letters apart"),
        pytest.param(["pole"], NotOnGrid("pole"), id="needs a diagonal"),
        pytest.param(["sets"], NotOnGrid("sets"), id="needs a cell twice"),
        pytest.param(["planet", "late"], NotOnGrid("late"), id="needs a found word's cells"),
        pytest.param(["cold", "COLD"], AlreadyFound("cold"), id="a hidden word again"),
        pytest.param(["late", "late"], AlreadyFound("late"), id="an extra again"),
        pytest.param(["late", "planet", "late"], AlreadyFound("late"), id="an extra that is now covered"),
        pytest.param(["cold planet"], SeveralWords(), id="two words"),
        pytest.param(["река"], OtherAlphabet("A–Z", mixed=False), id="another alphabet"),
    ],
)
def test_each_typing_mistake_has_its_own_refusal(words, refusal):
    assert typed(*words) == refusal


@pytest.mark.parametrize(
    ("cells", "refusal"),
    [
        ([], NothingSelected()),
        ([1, 5, 4], TooShort(4)),
        ([0, 1, 2, 3], UnknownWord("copl", "en")),
        ([2, 1, 5, 10], BrokenPath()),
        ([2, 3, 4, 5], BrokenPath()),
        ([9, 10, 11, 10], BrokenPath()),
        ([7, 11, 15, 19], BrokenPath()),
        ([-1, 14, 13, 12], BrokenPath()),
    ],
)
def test_each_tracing_mistake_has_its_own_refusal(cells, refusal):
    assert GAME.trace(cells, ENGLISH) == refusal


def test_an_extra_counts_and_uses_no_cells():
    game = tapped(2, 3, 7, 6)
    assert game.trace(game.selection, ENGLISH) == typed("plan") == replace(GAME, extras=("plan",), order="x")
    assert typed("plan", "planet").found == (PLANET,)


def test_an_extra_with_two_paths_counts_once():
    game = GAME.trace([9, 10, 14, 15], ENGLISH)
    assert game.trace([9, 13, 14, 15], ENGLISH) == AlreadyFound("seam")


def test_an_extra_needs_only_one_free_path():
    assert typed("planet", "seam").extras == ("seam",)


@pytest.mark.parametrize(("extras", "hints"), list(enumerate([1, 1, 1, 2, 2, 2, 3])))
def test_a_game_starts_with_one_hint_and_every_three_extras_earn_another(extras, hints):
    assert typed(*EXTRAS[:extras]).hints_left == hints


@pytest.mark.parametrize(("extras", "needed"), [(0, 3), (1, 2), (2, 1)])
def test_with_no_hint_left_the_refusal_counts_the_extras_needed(extras, needed):
    assert typed(*EXTRAS[:extras]).hint().hint() == NoHints(needed)


def test_hints_uncover_the_shortest_word_cell_by_cell():
    game = typed(*EXTRAS).hint().hint().hint()
    assert game.uncovered(COLD) == (0, 1, 5)
    assert (game.uncovered(PLANET), game.effort, game.hints_left) == ((), 3, 0)


def test_a_hint_is_never_spent_on_a_found_word():
    game = typed("cold", game=typed(*EXTRAS).hint()).hint()
    assert game.hinted[1] in (PLANET[0], STREAM[0])


def test_hints_move_on_from_a_word_that_they_have_spelt_out():
    game = replace(GAME, extras=tuple(map(str, range(12))), hinted=COLD)
    assert game.hint().hinted[4] in (PLANET[0], STREAM[0])


def test_no_hint_is_spent_when_everything_left_is_uncovered():
    game = replace(typed("planet", "stream"), extras=tuple(map(str, range(12))), hinted=COLD)
    assert game.hints_left == 1
    assert game.hint() == NothingToUncover()


def test_a_hint_keeps_the_selection():
    assert tapped(9, 8).hint().selection == (9, 8)


MOVES = {
    "tap": Fillword.tap,
    "type": lambda game, word: game.play(word, ENGLISH),
    "check": lambda game, _: game.trace(game.selection, ENGLISH),
    "clear": lambda game, _: game.clear(),
    "hint": lambda game, _: game.hint(),
}
bursts = st.one_of(
    st.integers(-1, 16).map(lambda cell: [("tap", cell)]),
    st.builds(
        lambda path, end: [("tap", cell) for cell in path[:end]],
        st.sampled_from(GAME.paths),
        st.integers(1, 6),
    ),
    st.lists(st.tuples(st.just("type"), st.sampled_from(sorted(ENGLISH.accepted))), max_size=4),
    st.sampled_from(["check", "clear", "hint"]).map(lambda name: [(name, None)]),
)
runs = st.lists(bursts, min_size=5, max_size=30).map(lambda lists: [m for moves in lists for m in moves])


def history(game, moves):
    games = [game]
    for name, argument in moves:
        result = MOVES[name](games[-1], argument)
        games.append(games[-1] if isinstance(result, Refusal) else result)
    return games


@given(runs)
def test_no_run_of_moves_corrupts_a_game_or_makes_it_unwinnable(moves):
    for game in history(GAME, moves):
        assert sorted([*game.found, *game.hidden]) == sorted(GAME.paths)
        assert game.taken.isdisjoint(game.selection)
        assert all(len(set(items)) == len(items) for items in (game.selection, game.extras, game.hinted))
        assert set(game.extras) <= set(EXTRAS)
        assert game.hints_left >= 0
        assert all(game.uncovered(path) == path[: len(game.uncovered(path))] for path in game.paths)
        assert typed(*map(game.spell, game.hidden), game=game).won


@given(runs, st.permutations(GAME.paths))
def test_the_order_of_the_paths_changes_nothing(moves, paths):
    shuffled = history(replace(GAME, paths=tuple(paths)), moves)[-1]
    game = history(GAME, moves)[-1]
    assert replace(shuffled, paths=GAME.paths) == game
    assert shuffled.hidden == game.hidden


@given(runs)
def test_a_game_survives_json_after_any_move(moves):
    for game in history(GAME, moves):
        assert KINDS["fillword"].rules.from_state(json.loads(json.dumps(game.state()))) == game
