"""Suggested words, and allowing and blocking words."""

from collections.abc import Collection

from wordgames.delivery.replies import View
from wordgames.delivery.telegram import Json
from wordgames.engine.levels import WORD_LENGTHS
from wordgames.i18n import _
from wordgames.model.admin import Rule, Suggestion
from wordgames.model.play.screens import INFORMATION
from wordgames.services.admin.words import BLOCKED_LENGTHS
from wordgames.services.languages import Reading, as_typed
from wordgames.views import languages, text
from wordgames.views.admin import asking, back, number, order

SHOWN = 6
RULES_A_PAGE = 100
# What a button has room for, beside the order and the language.
MAX_WORD_BYTES = 42


def title() -> str:
    return _("📖 <b>Suggested words</b>")


def line(it: Suggestion) -> str:
    return f"{it.word.upper()} ({it.language}) — {number(it.players)}"


def suggested(wanted: list[Suggestion], note: str = "", undo: Reading | None = None) -> View:
    """`undo` is the word that has just been decided on."""
    how = _("The number is how many players asked. Accept a word, and I tell them.")
    listed = text.paragraphs(text.lines(*map(line, wanted)), how) if wanted else _("No words are waiting.")
    keyboard: list[list[Json]] = [
        [
            order(f"✅ {it.word.upper()}", "allow", it.word, it.language),
            order(f"❌ {it.word.upper()}", "reject", it.word, it.language),
        ]
        for it in wanted
    ]
    keyboard += [
        [order(_("↩️ Reset {word}").format(word=undo.word.upper()), "reset", undo.word, undo.language)]
        if undo
        else [],
        [order(_("Allow…"), "allow"), order(_("Block…"), "block")],
        [order(_("Reset…"), "reset"), order(_("📋 Your changes"), "changes")],
        back(),
    ]
    return View(text.paragraphs(note, title(), listed), keyboard, sort=INFORMATION)


def changes(rules: Collection[Rule], page: int) -> View:
    ordered = sorted(rules, key=lambda rule: rule.word)
    shown = ordered[page * RULES_A_PAGE :][:RULES_A_PAGE]
    allowed = _by_language([it for it in shown if it.allowed])
    blocked = _by_language([it for it in shown if it.blocked])
    body = text.paragraphs(
        allowed and text.lines(_("✅ <b>Allowed</b>"), allowed),
        blocked and text.lines(_("⛔ <b>Blocked</b>"), blocked),
    )
    more = [order(_("More ▶️"), "changes", page + 1)] if len(ordered) > (page + 1) * RULES_A_PAGE else []
    keyboard = [more, [order(_("Reset…"), "reset"), *back("words")]]
    return View(body or _("You have not allowed or blocked any word."), keyboard, sort=INFORMATION)


def _by_language(rules: list[Rule]) -> str:
    codes = sorted({it.language for it in rules})
    return text.lines(
        *(f"{text.listed(it.word for it in rules if it.language == code)} ({code})" for code in codes)
    )


def ask_for_word(verb: str, note: str = "") -> View:
    questions = {
        "allow": _("Type the word to accept as a guess."),
        "reject": _("Type the suggested word to reject."),
        "block": _("Type the word to keep out of new puzzles, challenges and advice."),
        "reset": _("Type the word that you allowed, blocked or rejected, and I will undo that."),
    }
    return View(text.paragraphs(note, questions[verb]), [back("words")], sort=asking(verb))


def which_language(verb: str, readings: list[Reading]) -> View:
    return languages.which_language(
        readings,
        lambda label, it: order(label, verb, it.word, it.language),
        asking(verb, as_typed(readings)),
        back("words"),
    )


def not_a_word(verb: str) -> str:
    lengths = WORD_LENGTHS if verb == "allow" else BLOCKED_LENGTHS
    return _("That must be one word of {shortest} to {longest} letters.").format(
        shortest=lengths[0], longest=lengths[-1]
    )


def still_blocked() -> str:
    return _("It is blocked too, so it stays out of new games. Reset undoes a block that you made.")


def outcome(verb: str, read: Reading, done: bool) -> str:
    said = {
        ("allow", True): _("✅ {word} will be accepted within a minute."),
        ("allow", False): _("{word} is in the dictionary already."),
        ("reject", True): _("❌ {word} is rejected, and will not be listed again."),
        ("reject", False): _("{word} is not among the suggested words."),
        ("block", True): _("⛔ Within a minute, {word} will be kept out of new games. Open games go on."),
        ("block", False): _(
            "I have not blocked {word}: too few words would be left to make games. "
            "Add more to the word lists first."
        ),
        ("reset", True): _("↩️ Within a minute, {word} will be as the word lists have it."),
        ("reset", False): _(
            "There is nothing to undo for {word}. To change the word lists themselves, edit their files."
        ),
    }
    return said[verb, done].format(word=f"<b>{read.word.upper()}</b> ({read.language})")
