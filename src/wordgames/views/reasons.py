"""Why a guess was weak, in plain words. Each reason is given only where the figures bear it out."""

from collections.abc import Iterable
from typing import NamedTuple

from babel.lists import format_list
from babel.numbers import format_decimal

from wordgames.engine.wordle import MAX_GUESSES, Colour, Wordle, tracker
from wordgames.i18n import _, ngettext, spoken
from wordgames.solver.reports import Prospect, Step

# With this chance to win at once, that is the point of a guess.
_GOOD_CHANCE = 0.3
_CLEARLY_FEWER = 0.8
# Among more words than this, a guess is not picked for particular letters.
_SEVERAL = 40
_LUCKY = 65


class Reason(NamedTuple):
    """`short` goes in the verdict, and `full` under the guess."""

    short: str
    full: str


def reason(game: Wordle, step: Step) -> Reason:
    played, best = step.played, step.better
    if not best:
        return Reason("", "")
    facts = {
        "best": best.word.upper(),
        "guess": played.word.upper(),
        "letters": listed(best.tests),
        "n": figure(played.leaves),
        "fewer": figure(best.leaves),
    }
    return Reason(*(sentence.format(**facts) for sentence in _wording(game, step, best)))


def _wording(game: Wordle, step: Step, best: Prospect) -> Reason:
    played = step.played
    narrower = round(best.leaves) <= _CLEARLY_FEWER * round(played.leaves)
    likelier = best.chance > 0 and best.chance >= 2 * played.chance
    last_try = game.guesses.index(played.word) + 1 == MAX_GUESSES
    lucky = step.after <= round(best.leaves) and (step.luck or 0) >= _LUCKY
    if step.before == 1:
        return Reason(
            _("Only {best} still fitted the colours."), _("{best} was the word to play: no other fitted.")
        )
    if likelier and (best.chance >= _GOOD_CHANCE or last_try or not narrower):
        return _unlikely() if played.chance else _could_not_win()
    if not best.chance and step.before <= _SEVERAL and len(best.tests) > max(1, len(played.tests)):
        short = _("Several words still fitted, and {best} would have checked more of them at once.")
        full = _(
            "{best} would have been better. "
            "It cannot be the answer, but it checks {letters} at once, to tell the words apart."
        )
        return Reason(_waste(game, step) or short, f"{_('That was lucky.')} {full}" if lucky else full)
    if narrower and lucky:
        return _lucky(round(played.leaves))
    if narrower:
        full = ngettext(
            "Before you saw the colours, {best} was the better bet. "
            "On average, {guess} would leave {n} word and {best} only {fewer}.",
            "Before you saw the colours, {best} was the better bet. "
            "On average, {guess} would leave {n} words and {best} only {fewer}.",
            round(played.leaves),
        )
        return Reason(_waste(game, step) or _("It tends to rule out fewer words than {best}."), full)
    return Reason(
        _("It tends to leave words that are hard to tell apart."),
        _("{best} would have been better: it tends to leave words that are easier to tell apart."),
    )


def _could_not_win() -> Reason:
    return Reason(
        _("It did not fit the colours so far, so it could not be the answer."),
        _("{best} would have been better: it still fitted the colours, and {guess} did not."),
    )


def _unlikely() -> Reason:
    return Reason(
        _("It fitted the colours, but was an unlikely answer."),
        _("It fitted, but rare words and forms such as plurals are seldom answers. {best} was likelier."),
    )


def _lucky(usual: int) -> Reason:
    full = ngettext(
        "That was lucky, but {best} would have been safer. "
        "On average, {guess} would leave {n} word and {best} only {fewer}.",
        "That was lucky, but {best} would have been safer. "
        "On average, {guess} would leave {n} words and {best} only {fewer}.",
        usual,
    )
    return Reason(_("It worked out, but only by luck."), full)


def _waste(game: Wordle, step: Step) -> str:
    """What a player can see for themselves that the guess threw away, if anything."""
    word = step.played.word
    known = tracker(game.rows[: game.guesses.index(word)])
    absent = [letter for letter in dict.fromkeys(word) if known.get(letter) == Colour.GREY]
    if step.after == step.before:
        return _("It could not be the answer, and it ruled out no word.")
    if len(absent) == 1:
        return _("It used {letter} again, which was already ruled out.").format(letter=listed(absent))
    if absent:
        return _("It used {letters} again, which were already ruled out.").format(letters=listed(absent))
    if not known and len(set(word)) < len(word):
        return _("It repeats a letter, so it checks fewer new ones.")
    return ""


def figure(number: float) -> str:
    return format_decimal(round(number), locale=spoken())


def listed(items: Iterable[str]) -> str:
    return format_list([item.upper() for item in items], locale=spoken())
