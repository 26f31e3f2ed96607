"""What rounds of every kind have in common."""

from collections.abc import Collection, Sequence
from datetime import date

from wordgames.delivery.replies import Keyboard, View
from wordgames.delivery.telegram import Json
from wordgames.engine.games import KINDS
from wordgames.engine.levels import Level
from wordgames.i18n import _, ngettext
from wordgames.model.duels import number_of
from wordgames.model.play.rounds import Purpose, Round
from wordgames.model.play.screens import Board, Information, Question
from wordgames.views import text
from wordgames.views.buttons import (
    GiveUp,
    Go,
    Resume,
    Rules,
    button,
    go,
    in_rows,
    link,
    on_round,
)
from wordgames.views.games import title, view_of
from wordgames.views.site import DUEL, PLAY, TODAY, Site

THEMED = "themed"
LEVELS = "levels"

_MENU = Go(command="start").pack()


def game_name(kind: str) -> str:
    return view_of(kind).name()


def level_name(level: Level) -> str:
    return {Level.EASY: _("Easy"), Level.MEDIUM: _("Medium"), Level.HARD: _("Hard")}[level]


def dimensions(kind: str, size: int) -> str:
    return view_of(kind).dimensions(size)


def name(round_: Round) -> str:
    if round_.day and round_.purpose is Purpose.ARCHIVE:
        words = _("Archive {game}, {date}")
        return words.format(game=game_name(round_.game.kind), date=text.full_date(round_.day))
    if round_.day:
        return _("Daily {game}, {date}").format(game=game_name(round_.game.kind), date=text.day(round_.day))
    if round_.purpose is Purpose.DUEL and round_.duel:
        return duel_name(round_.duel)
    return _("Challenge") if round_.purpose is Purpose.CHALLENGE else game_name(round_.game.kind)


def duel_name(token: str) -> str:
    return _("Duel #{n}").format(n=number_of(token))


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
    at_stake = round_.counts and not round_.ended
    worth = f" · {text.points(round_.worth)}" if at_stake else ""
    return f"<b>{name(round_)}</b>{separator}{details(round_)}{worth}"


def rating(round_: Round) -> str:
    """The stars of a round that has ended, and its time if they depend on it."""
    if not round_.rated or round_.stars is None:
        return ""
    timed = round_.game.timed and round_.game.won
    return text.stars(round_.stars) + (f" ⏱ {text.duration(round_.seconds or 0)}" if timed else "")


def verdict(round_: Round) -> str:
    if round_.game.won:
        return text.lines(rating(round_), f"<b>+{text.points(round_.worth)}</b>" if round_.worth else "")
    if round_.timed_out and round_.duel:
        return _("⏳ The duel closed before you finished.")
    return _("⏳ Time ran out.") if round_.timed_out else _("You gave up.")


def shared(round_: Round, high_contrast: bool) -> str:
    """All of a day's puzzles are of one size, so theirs is left out."""
    game = round_.game
    about = (
        [text.language(round_.language), view_of(game.kind).variant(game)]
        if round_.day
        else [details(round_)]
    )
    heading = " · ".join(filter(None, [name(round_), *about]))
    return text.lines(view_of(game.kind).shared(heading, game, high_contrast), rating(round_))


def share_link(site: Site, round_: Round, high_contrast: bool) -> str:
    """That of a day's puzzle leads the friend to today's, and a duel's into that duel."""
    if round_.purpose is Purpose.DUEL:
        return site.share_link(shared(round_, high_contrast), f"{DUEL}{round_.duel}")
    return site.share_link(shared(round_, high_contrast), TODAY if round_.counts else PLAY)


def menu_button() -> Json:
    return go(_("☰ Menu"), "start")


def archive_button() -> Json:
    return go(_("🗓 Archive"), "archive")


def todays_daily_button() -> Json:
    return go(_("📅 Today"), "today", style="primary")


def app_button(site: Site, round_: Round | None = None) -> list[Json]:
    """None without a public address."""
    url = f"{site.public_url}/app" + (f"?round={round_.id}" if round_ else "")
    return [{"text": _("📱 Open app"), "web_app": {"url": url}}] if site.public_url else []


def short_name(round_: Round, among: Collection[Round] = ()) -> str:
    """For a button. It has a date only if that must tell it from another round `among` those shown."""
    if not round_.day:
        return name(round_)
    if any(it.id != round_.id and short_name(it) == short_name(round_) for it in among):
        return f"{game_name(round_.game.kind)}, {text.day(round_.day)}"
    words = _("Daily {game}") if round_.counts else _("Archive {game}")
    return words.format(game=game_name(round_.game.kind))


def resume_button(round_: Round, among: Collection[Round] = ()) -> Json:
    return button(_("▶️ Resume: {game}").format(game=short_name(round_, among)), Resume(round=round_.id))


def exits(round_: Round) -> list[Json]:
    """Without icons, which would not leave three labels room on a narrow phone."""
    return [on_round(_("Give up"), GiveUp, round_.id), on_round(_("Rules"), Rules, round_.id), exit_to_menu()]


def exit_to_menu() -> Json:
    return {"text": _("Menu"), "callback_data": _MENU}


def rules(round_: Round, high_contrast: bool) -> View:
    back = button(_("▶️ Back to the game"), Resume(round=round_.id))
    return View(view_of(round_.game.kind).rules(high_contrast), [[back]], sort=Board(round_.slot))


def alike(round_: Round) -> str:
    """What follows the game's command, for another of this level and sort."""
    level = Level.of_size(round_.game.size)
    return f"{level} {THEMED}" if round_.game.theme else level


def next_steps(round_: Round, share_url: str, today: date, unopened: Sequence[str] = ()) -> Keyboard:
    """`unopened` are the kinds of today's puzzles that are still to be played."""
    game, view = round_.game, view_of(round_.game.kind)
    level = alike(round_)
    if round_.day and round_.day < today:
        again = [todays_daily_button(), archive_button()]
    elif unopened:
        again = [go(_("▶️ Daily {game}").format(game=game_name(unopened[0])), "daily", unopened[0], "primary")]
    elif round_.day:
        again = [go(_("🔁 Play more"), game.kind, level, style="primary"), archive_button()]
    elif round_.purpose is Purpose.DUEL:
        again = []
    elif round_.purpose is Purpose.CHALLENGE:
        again = [go(_("🎯 Set your own word"), "challenge", style="primary")]
    else:
        again = [go(_("🔁 Play again"), game.kind, level, style="primary")]
    steps = [*again, link(_("📤 Share"), share_url), *view.after_buttons(round_, game)]
    alone = 1 if len(again) == 1 and unopened else len(steps) % 2
    return [steps[:alone], *in_rows(steps[alone:], 2), [go(_("🏆 Leaderboard"), "top"), menu_button()]]


def levels(kind: str, unknown: bool, with_themes: bool) -> View:
    def plain(level: Level) -> Json:
        # Translators: a button. Shorten the last word if a phone would cut it off.
        label = ngettext("{level} · {size} · {n} point", "{level} · {size} · {n} points", level.points)
        size = dimensions(kind, level.size)
        return go(label.format(level=level_name(level), size=size, n=level.points), kind, level)

    def themed(level: Level) -> Json:
        return go(f"🏷 {dimensions(kind, level.size)}", kind, f"{level} {THEMED}")

    words = text.paragraphs(
        _("There is no such level.") if unknown else "",
        f"<b>{game_name(kind)}</b>\n{view_of(kind).intro()}",
        _("Choose a level. With 🏷, all the words share a theme.") if with_themes else _("Choose a level:"),
    )
    themes = [*map(themed, Level)] if with_themes else []
    keyboard = [*([plain(level)] for level in Level), themes, [menu_button()]]
    return View(words, keyboard, sort=Question(f"{LEVELS} {kind}", offer=kind))


def nothing_in_play(parked: list[Round]) -> View:
    if parked:
        words = _("You are not in a game right now. Pick up where you left off, or start a new one:")
    else:
        words = _("No game is open. Start one:")
    keyboard = [*([resume_button(round_, parked)] for round_ in parked), *new_games(), [menu_button()]]
    return View(words, keyboard, sort=Information(offer="start"))


def new_games() -> Keyboard:
    return [
        [todays_daily_button(), archive_button()],
        [go(title(kind), kind) for kind in KINDS],
    ]


def still_open() -> str:
    return _("Your unfinished game")


def already_over(round_: Round | None) -> str:
    if round_ and round_.game.won:
        return _("🎉 That game is over: you have won it!")
    if round_ and round_.concealed:
        return _("⏳ Time ran out for that Daily. You can play on in /archive.")
    return _("That game is over, so this button changes nothing.")


def out_of_date() -> str:
    return _("This button is out of date, so it changes nothing. Send /start for the menu.")
