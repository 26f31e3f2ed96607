"""A duel's invitation, its card in a group, the message that follows its results, and a player's list."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from aiogram.filters.callback_data import CallbackData

from wordgames.delivery.replies import Keyboard, View
from wordgames.delivery.telegram import Json
from wordgames.engine.games import KINDS
from wordgames.engine.refusals import Refusal
from wordgames.i18n import _
from wordgames.model.duels import Duel, Table
from wordgames.model.play.screens import INFORMATION, Information
from wordgames.services.friends.duel_news import News
from wordgames.services.friends.duels import Entry
from wordgames.views import text
from wordgames.views.buttons import Token, button, go, in_rows, link
from wordgames.views.friends import duel_tables
from wordgames.views.games import view_of
from wordgames.views.play import refusals, rounds
from wordgames.views.site import CHALLENGE, DUEL, Site

_SHOWING = Information(offer="duel")


class OnDuel(CallbackData, prefix="duel"):
    action: Literal["table", "rematch"]
    token: Token


def puzzle(duel: Duel) -> str:
    """In plain text that gives nothing away."""
    kind, size = duel.game.kind, duel.game.size
    return f"{rounds.game_name(kind)} · {rounds.dimensions(kind, size)} · {text.language(duel.language)}"


def _heading(table: Table) -> str:
    title = f"⚔️ <b>{rounds.duel_name(table.duel.token)}</b>\n{puzzle(table.duel)}"
    return text.lines(title, _("It has closed.") if table.closed else "")


def pitch(duel: Duel) -> str:
    same = _("Everyone gets the same puzzle on a board of their own, and has seven days to play.")
    return f"{same} {duel_tables.ranking_rule(duel.game)}"


def _call(duel: Duel) -> str:
    return text.paragraphs(_("⚔️ Play a duel with me!") + f"\n{puzzle(duel)}", pitch(duel))


def share_link(duel: Duel, site: Site) -> str:
    return site.share_link(_call(duel), DUEL + duel.token)


def _play_button(duel: Duel) -> Json:
    return go(_("▶️ Play"), "start", DUEL + duel.token, style="primary")


def _send_button(duel: Duel, site: Site) -> Json:
    return link(_("📤 Send to a friend"), share_link(duel, site))


def invitation(duel: Duel, site: Site) -> View:
    """Made to be forwarded, which drops the buttons."""
    keyboard = [[_send_button(duel, site)], [_play_button(duel), rounds.menu_button()]]
    return View(text.lines(_call(duel), site.link(DUEL + duel.token)), keyboard, sort=_SHOWING)


def card(table: Table, site: Site) -> View:
    duel = table.duel
    heading = text.paragraphs(_heading(table), pitch(duel) if table.playable else "")
    play = [link(_("▶️ Play"), site.app_link(DUEL + duel.token))] if table.playable else []
    words = duel_tables.in_full(table, heading)
    return View(words, [play], subject=duel.subject, mergeable=True, sort=INFORMATION)


def _next_step(table: Table, site: Site) -> list[Json]:
    """For a player who has no move left to make."""
    duel = table.duel
    if table.allows_rematch:
        return [button(_("⚔️ Rematch"), OnDuel(action="rematch", token=duel.token), "primary")]
    return [
        go(_("⚔️ New duel"), "duel", duel.game.kind)
        if table.closed or table.full
        else _send_button(duel, site)
    ]


def under_result(table: Table, site: Site) -> list[Json]:
    everyone = button(_("All results"), OnDuel(action="table", token=table.duel.token))
    return [*_next_step(table, site), *([everyone] if table.rivals else [])]


def standings(table: Table, site: Site, high_contrast: bool, note: str = "") -> View:
    words = duel_tables.in_full(table, text.paragraphs(note, _heading(table)), high_contrast)
    step = [_play_button(table.duel)] if table.playable else _next_step(table, site)
    return View(words, [step], sort=_SHOWING)


def news(news: News, site: Site) -> View:
    """The one message of each player. For somebody who is invited to a rematch, it is the invitation."""
    duel, note = news.table.duel, ""
    if news.reader.invited and not news.table.closed:
        wants = _("{name} wants a rematch!").format(name=text.member(duel.starter_id, news.inviter))
        note = text.lines(wants, duel_tables.ranking_rule(duel.game))
    view = standings(news.table, site, news.reader.player.high_contrast, note)
    return replace(view, subject=duel.subject, mergeable=True)


def _new_duels() -> Keyboard:
    return [[go(f"⚔️ {rounds.game_name(kind)}", "duel", kind) for kind in KINDS]]


def _exits() -> list[Json]:
    return [go(_("My duels"), "duels"), rounds.menu_button()]


def refused(refusal: Refusal) -> View:
    return View(refusals.explain(refusal), [_exits()], sort=_SHOWING)


def how_to_ask() -> str:
    return _("I do not know that game or level. Try, for example: <code>/duel wordle hard</code>")


def ask_again() -> View:
    return View(how_to_ask(), [*_new_duels(), _exits()], sort=_SHOWING)


def status(entry: Entry) -> str:
    """In plain text."""
    table, own = entry.table, entry.table.own
    if entry.to_play:
        return _("your turn")
    if not own:
        return _("you did not play")
    if not table.rivals:
        return _("nobody else played") if table.closed else _("waiting for a friend")
    if not own.won:
        return _("Not solved").lower()
    return _("place {rank} of {n}").format(rank=own.rank, n=len(table.lines))


def _entry(entry: Entry) -> str:
    duel, rivals = entry.table.duel, entry.table.rivals
    names = [duel_tables.name(it, duel_tables.SHORT_NAME) for it in rivals[:2]]
    company = ", ".join(names) + (f" +{len(rivals) - 2}" if len(rivals) > 2 else "")
    title = f"{view_of(duel.game.kind).icon} <b>{rounds.duel_name(duel.token)}</b>: {status(entry)}"
    return text.lines(title, company)


def listing(entries: Sequence[Entry], challenges: Sequence[tuple[Duel, int]]) -> View:
    def word(challenge: Duel) -> str:
        return text.listed(challenge.game.solution)

    about = _("One puzzle that you and your friends each solve on your own board.")
    finished = _("{word}: finished by {n}")
    set_words = [finished.format(word=word(it), n=count) for it, count in challenges]
    words = text.paragraphs(
        _("⚔️ <b>Duels</b>"),
        text.lines(*map(_entry, entries)) or about,
        text.lines(_("🎯 <b>Words that you have set</b>"), *set_words) if challenges else "",
    )
    duels = [
        go(
            f"{'▶️ ' if it.to_play else ''}{rounds.duel_name(it.table.duel.token)}",
            "start",
            DUEL + it.table.duel.token,
        )
        for it in entries
        if it.to_play or it.round_id
    ]
    keyboard = [
        *in_rows(duels, 2),
        *in_rows([go(f"🎯 {word(it)}", "start", CHALLENGE + it.token) for it, _count in challenges], 3),
        *_new_duels(),
        [go(_("🎯 Challenge"), "challenge"), rounds.menu_button()],
    ]
    return View(words, keyboard, sort=_SHOWING)
