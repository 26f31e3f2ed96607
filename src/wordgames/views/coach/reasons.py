"""A review's lesson in plain words: what was wrong with the guess, and what the better word had."""

from collections.abc import Callable

from babel.lists import format_list
from babel.numbers import format_decimal

from wordgames.engine.wordle import MAX_GUESSES
from wordgames.i18n import _, ngettext, spoken
from wordgames.solver.review.judgement import Lesson, Reason, Step

# A word as a dictionary spells it.
Spelling = Callable[[str], str]


def worded(step: Step, lesson: Lesson, spelled: Spelling) -> tuple[str, str]:
    """The headline, and why."""
    fault = lesson.fault
    headline = _("Guess {number}: {better} would have been better than {guess}")
    sentences = [_fault(fault.reason, step) if fault else _comparison(step), _merit(step, lesson)]
    values = {
        **_words(step, lesson, spelled),
        "number": lesson.index + 1,
        "letter": fault and fault.letter.upper(),
        "place": "" if not fault or fault.at is None else _place(fault.at),
        "letters": format_list(list(lesson.checks.upper()), locale=spoken()),
        "n": figure(step.before if fault else step.played.leaves),
        "tries": MAX_GUESSES - lesson.index,
        "fewer": figure(lesson.better.leaves),
    }
    return headline.format(**values), " ".join(filter(None, sentences)).format(**values)


def figure(number: int) -> str:
    return format_decimal(number, locale=spoken())


def _words(step: Step, lesson: Lesson, spelled: Spelling) -> dict[str, str]:
    """A word stays as its tiles show it if its spelling would hide a letter that the lesson names."""
    letter, earlier = (lesson.fault.letter, lesson.fault.shown_by) if lesson.fault else ("", "")

    def shown(word: str) -> str:
        hides = any(word.count(it) != spelled(word).count(it) for it in letter + lesson.checks)
        return (word if hides else spelled(word)).upper()

    return {"guess": shown(step.played.word), "better": shown(lesson.better.word), "earlier": shown(earlier)}


def _place(at: int) -> str:
    return (
        _("the first letter"),
        _("the second letter"),
        _("the third letter"),
        _("the fourth letter"),
        _("the fifth letter"),
        _("the sixth letter"),
    )[at]


def _fault(reason: Reason, step: Step) -> str:
    """No colour is named, since high contrast has others."""
    return {
        Reason.RULED_OUT_LETTER: _("{guess} has the letter {letter}, which {earlier} had already ruled out."),
        Reason.RULED_OUT_PLACE: _(
            "{earlier} had shown that {place} is not {letter}, but {guess} has {letter} there again."
        ),
        Reason.GREEN_MOVED: _(
            "{earlier} had shown that {place} is {letter}, but {guess} has a different letter there."
        ),
        Reason.LETTER_LEFT_OUT: _("{earlier} had found the letter {letter}, but {guess} leaves it out."),
        Reason.WRONG_COPIES: _("{guess} has the wrong number of {letter}’s for the colours of {earlier}."),
        Reason.UNLIKELY_WORD: _(
            "{guess} fitted the colours, but the answer is usually a common word in its basic form."
        ),
        Reason.REPEATED_LETTER: _("{guess} repeats the letter {letter}, so it checks fewer letters."),
        Reason.ONE_BY_ONE: ngettext(
            "With {n} likely word and only {tries} guesses left, {guess} was a risk: "
            "it rules out only itself.",
            "With {n} likely words and only {tries} guesses left, {guess} was a risk: "
            "it rules out only itself.",
            step.before,
        ),
    }[reason]


def _comparison(step: Step) -> str:
    return ngettext(
        "On average, {guess} would leave {n} likely word, and {better} only {fewer}.",
        "On average, {guess} would leave {n} likely words, and {better} only {fewer}.",
        step.played.leaves,
    )


def _merit(step: Step, lesson: Lesson) -> str:
    if not lesson.better.fits:
        if len(lesson.checks) > 1:
            return _("{better} cannot be the answer, but it checks {letters} at once.")
        return _("{better} cannot be the answer, but it tells the remaining words apart.")
    if not lesson.fault:
        return _("{better} checks {letters}, and so tells more words apart.") if lesson.checks else ""
    if step.before == 1:
        return _("{better} was the only likely word left.")
    if lesson.fault.reason is Reason.REPEATED_LETTER:
        return _("In {better}, every letter is different.")
    if lesson.fault.reason is Reason.ONE_BY_ONE:
        return _("{better} fitted too, and could rule out several at once.")
    if lesson.fault.reason is Reason.UNLIKELY_WORD:
        return _("{better} fitted too, and was likelier.")
    if lesson.index + 1 == MAX_GUESSES:
        return _("{better} fitted all the colours, so it had a chance.")
    return _("{better} fitted all the colours you had seen.")
