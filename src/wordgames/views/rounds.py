"""What rounds of every kind have in common."""

from datetime import date

from wordgames.delivery.replies import Keyboard, View
from wordgames.delivery.telegram import Json
from wordgames.engine.levels import Level
from wordgames.engine.wordle import Wordle
from wordgames.i18n import _
from wordgames.services.play import worth
from wordgames.storage.rounds import Round, Slot
from wordgames.views import text
from wordgames.views.buttons import AskToGiveUp, GiveUp, Resume, ReviewRound, button, go, link


def game_name(kind: str) -> str:
    return _("Wordle") if kind == Wordle.kind else _("Fillword")


def level_name(level: Level) -> str:
    return {Level.EASY: _("Easy"), Level.MEDIUM: _("Medium"), Level.HARD: _("Hard")}[level]


def dimensions(kind: str, size: int) -> str:
    return text.letters(size) if kind == Wordle.kind else f"{size}×{size}"


def name(round_: Round) -> str:
    if round_.day:
        return _("Daily {game}, {date}").format(game=game_name(round_.game.kind), date=text.day(round_.day))
    return _("Challenge") if round_.slot is Slot.CHALLENGE else game_name(round_.game.kind)


def details(round_: Round) -> str:
    game = round_.game
    parts = [dimensions(game.kind, game.size), text.language(round_.language)]
    return " · ".join([*parts, _("strict mode")] if isinstance(game, Wordle) and game.strict else parts)


def heading(round_: Round) -> str:
    """A Daily's name fills a line of a phone."""
    separator = "\n" if round_.day else " · "
    return f"<b>{name(round_)}</b>{separator}{details(round_)}"


def reward(round_: Round) -> str:
    return f"<b>+{text.points(worth(round_))}</b>" if round_.game.won and worth(round_) else ""


def abandoned(round_: Round) -> str:
    return _("⏳ Time ran out at 01:00 UTC.") if round_.timed_out else _("You gave up.")


def menu_button() -> Json:
    return go(_("☰ Menu"), "start")


def resume_button(round_: Round) -> Json:
    """A Daily's date would not fit on the button."""
    game = _("Daily {game}").format(game=game_name(round_.game.kind)) if round_.day else name(round_)
    return button(_("▶️ Resume: {game}").format(game=game), Resume(round=round_.id))


def exits(round_: Round) -> list[Json]:
    return [button(_("🏳️ Give up"), AskToGiveUp(round=round_.id)), menu_button()]


def next_steps(round_: Round, share_link: str, today: date) -> Keyboard:
    game = round_.game
    if round_.day and round_.day < today:
        again = go(_("📅 Today's Daily"), "daily", style="primary")
    elif round_.slot is Slot.CHALLENGE:
        again = go(_("🎯 Set your own word"), "challenge", style="primary")
    else:
        label = _("🔁 Play again") if round_.slot is not Slot.DAILY else _("🔁 Play an ordinary game")
        again = go(label, game.kind, Level.of_size(game.size), style="primary")
    reviewable = isinstance(game, Wordle) and game.guesses
    review = [button(_("🔍 Review"), ReviewRound(round=round_.id))] if reviewable else []
    return [
        [again],
        [link(_("📤 Share"), share_link), *review],
        [go(_("🏆 Leaderboard"), "top"), menu_button()],
    ]


def levels(kind: str, unknown: bool) -> View:
    if kind == Wordle.kind:
        intro = _("<b>Wordle</b>\nFind the secret word in six guesses. Choose a level:")
    else:
        intro = _(
            "<b>Fillword</b>\nFind the words that snake through the grid: up, down, left and right. "
            "Tap their letters in order, or type them. Choose a level:"
        )
    keyboard = [
        [
            go(
                f"{level_name(level)} · {dimensions(kind, level.size)} · {text.points(level.points)}",
                kind,
                level,
            )
        ]
        for level in Level
    ]
    note = _("There is no such level.") if unknown else ""
    return View(text.paragraphs(note, intro), [*keyboard, [menu_button()]])


def confirm_give_up(round_: Round) -> View:
    question = _("Give up? It counts as a loss, and I will show the solution.")
    warning = (
        _("There is no second attempt at this one.") if round_.day or round_.slot is Slot.CHALLENGE else ""
    )
    answers = [
        button(_("🏳️ Yes, give up"), GiveUp(round=round_.id), "danger"),
        button(_("Keep playing"), Resume(round=round_.id)),
    ]
    return View(text.paragraphs(heading(round_), f"{question} {warning}".strip()), [answers])


def nothing_in_play(parked: list[Round]) -> View:
    if parked:
        words = _("No game is taking words right now. Resume one, or start another:")
    else:
        words = _("No game is open. Start one:")
    return View(words, [*([resume_button(round_)] for round_ in parked), *new_games(), [menu_button()]])


def new_games() -> Keyboard:
    return [
        [go(_("📅 Daily"), "daily", style="primary")],
        [go(_("🟩 Wordle"), "wordle"), go(_("🔤 Fillword"), "fillword")],
    ]


def already_over(round_: Round | None) -> str:
    if round_ and round_.game.won:
        return _("🎉 That game is over: you have won it!")
    return _("That game is over, so this button changes nothing.")


def out_of_date() -> str:
    return _("This button is out of date, so it changes nothing. Send /start for the menu.")
