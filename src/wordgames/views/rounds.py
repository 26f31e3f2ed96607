"""What rounds of every kind have in common."""

from datetime import date

from wordgames.delivery.replies import Keyboard, View
from wordgames.delivery.telegram import Json
from wordgames.engine.levels import Level
from wordgames.i18n import _
from wordgames.model.rounds import Purpose, Round
from wordgames.services.turn import Turn
from wordgames.views import questions, text
from wordgames.views.buttons import AskToGiveUp, OnRound, Resume, button, go, link
from wordgames.views.games import VIEWS, title, view_of


def game_name(kind: str) -> str:
    return view_of(kind).name()


def level_name(level: Level) -> str:
    return {Level.EASY: _("Easy"), Level.MEDIUM: _("Medium"), Level.HARD: _("Hard")}[level]


def dimensions(kind: str, size: int) -> str:
    return view_of(kind).dimensions(size)


def name(round_: Round) -> str:
    if round_.day:
        return _("Daily {game}, {date}").format(game=game_name(round_.game.kind), date=text.day(round_.day))
    return _("Challenge") if round_.purpose is Purpose.CHALLENGE else game_name(round_.game.kind)


def details(round_: Round) -> str:
    game = round_.game
    parts = [
        dimensions(game.kind, game.size),
        text.language(round_.language),
        view_of(game.kind).variant(game),
    ]
    return " · ".join(filter(None, parts))


def heading(round_: Round) -> str:
    """A Daily's name fills a line of a phone."""
    separator = "\n" if round_.day else " · "
    return f"<b>{name(round_)}</b>{separator}{details(round_)}"


def verdict(round_: Round) -> str:
    if round_.game.won:
        return f"<b>+{text.points(round_.worth)}</b>" if round_.worth else ""
    return _("⏳ Time ran out at 01:00 UTC.") if round_.timed_out else _("You gave up.")


def shared(round_: Round, high_contrast: bool) -> str:
    return view_of(round_.game.kind).shared(f"{name(round_)} · {details(round_)}", round_.game, high_contrast)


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
    elif round_.purpose is Purpose.CHALLENGE:
        again = go(_("🎯 Set your own word"), "challenge", style="primary")
    else:
        label = _("🔁 Play again") if round_.purpose is not Purpose.DAILY else _("🔁 Play an ordinary game")
        again = go(label, game.kind, Level.of_size(game.size), style="primary")
    return [
        [again],
        [link(_("📤 Share"), share_link), *view_of(game.kind).after_buttons(round_, game)],
        [go(_("🏆 Leaderboard"), "top"), menu_button()],
    ]


def levels(kind: str, unknown: bool) -> View:
    intro = f"<b>{game_name(kind)}</b>\n{view_of(kind).intro()} {_('Choose a level:')}"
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


def confirm_give_up(turn: Turn, round_: Round, yes: OnRound) -> View:
    question = _("Give up? It counts as a loss, and I will show the solution.")
    warning = (
        _("There is no second attempt at this one.")
        if round_.day or round_.purpose is Purpose.CHALLENGE
        else ""
    )
    answers = questions.answers(
        turn, (_("🏳️ Yes, give up"), yes), (_("Keep playing"), Resume(round=round_.id))
    )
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
        [go(title(kind), kind) for kind in VIEWS],
    ]


def already_over(round_: Round | None) -> str:
    if round_ and round_.game.won:
        return _("🎉 That game is over: you have won it!")
    return _("That game is over, so this button changes nothing.")


def out_of_date() -> str:
    return _("This button is out of date, so it changes nothing. Send /start for the menu.")
