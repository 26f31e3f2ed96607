"""A review's lesson in plain words: what was wrong with the guess, and what the better word had."""

from babel.lists import format_list
from babel.numbers import format_decimal

from wordgames.i18n import _, ngettext, spoken
from wordgames.solver.review.judgement import Counted, Lesson, Reason, Step


def why(step: Step, lesson: Lesson, counted: Counted) -> str:
    fault = lesson.fault
    sentences = [_fault(fault.reason, counted) if fault else _comparison(step, lesson), _merit(step, lesson)]
    return " ".join(filter(None, sentences)).format(
        guess=step.played.word.upper(),
        better=lesson.better.word.upper(),
        letter=fault and fault.letter.upper(),
        earlier=fault and fault.shown_by.upper(),
        letters=format_list(list(lesson.checks.upper()), locale=spoken()),
        n=figure(step.played.leaves),
        fewer=figure(lesson.better.leaves),
    )


def figure(number: int) -> str:
    return format_decimal(number, locale=spoken())


def _fault(reason: Reason, counted: Counted) -> str:
    """No colour is named, since high contrast has others."""
    if reason is Reason.UNLIKELY_WORD and counted is Counted.FAMILIAR:
        return _(
            "{guess} fitted the colours, but rare words and forms such as plurals are seldom the answer."
        )
    return {
        Reason.RULED_OUT_LETTER: _("{guess} has the letter {letter}, which {earlier} had already ruled out."),
        Reason.RULED_OUT_PLACE: _(
            "{guess} has the letter {letter} where {earlier} had shown it does not go."
        ),
        Reason.GREEN_MOVED: _(
            "{earlier} had shown where the letter {letter} goes, but {guess} does not have it there."
        ),
        Reason.LETTER_LEFT_OUT: _("{earlier} had found the letter {letter}, but {guess} leaves it out."),
        Reason.WRONG_COPIES: _("{guess} has the wrong number of {letter}’s for the colours of {earlier}."),
        Reason.UNLIKELY_WORD: _("{guess} fitted the colours, but words like it are seldom the answer."),
        Reason.REPEATED_LETTER: _("{guess} repeats the letter {letter}, so it checks fewer letters."),
    }[reason]


def _comparison(step: Step, lesson: Lesson) -> str:
    words = ngettext(
        "On average, {guess} would leave {n} likely word, and {better} only {fewer}.",
        "On average, {guess} would leave {n} likely words, and {better} only {fewer}.",
        step.played.leaves,
    )
    # Otherwise the guess's own row would seem to say the opposite.
    if step.after <= lesson.better.leaves:
        return f"{words} {_('This time {guess} happened to leave fewer than usual.')}"
    return words


def _merit(step: Step, lesson: Lesson) -> str:
    if not lesson.better.fits:
        if len(lesson.checks) > 1:
            return _("{better} cannot be the answer, but it checks {letters} at once.")
        return _("{better} cannot be the answer, but it tells the remaining words apart.")
    if not lesson.fault:
        return ""
    if step.before == 1:
        return _("{better} was the only likely word left.")
    if lesson.fault.reason is Reason.REPEATED_LETTER:
        return _("In {better}, every letter is different.")
    if lesson.fault.reason is Reason.UNLIKELY_WORD:
        return _("{better} fitted too, and was likelier.")
    return _("{better} fitted all the colours you had seen.")
