"""Finding players, hiding them and putting them back."""

from wordgames.delivery.replies import View
from wordgames.delivery.telegram import Json
from wordgames.i18n import _
from wordgames.model.admin import Person
from wordgames.model.play.screens import INFORMATION, Sort
from wordgames.services.admin.moderation import SHOWN
from wordgames.views import text
from wordgames.views.admin import asking, back, order, who

# Leaves room on a button for an id of ten digits.
NAME_ON_A_BUTTON = 12


def ask_for_name() -> View:
    return View(
        _("🔎 Type a player's id, or how their name or surname begins."), [back()], sort=asking("find")
    )


def found(people: list[Person]) -> View:
    more = _("There are others too. Type more of the name.") if len(people) > SHOWN else ""
    return _listed(_("🔎 <b>Found</b>"), people[:SHOWN], more, asking("find") if more else INFORMATION)


def nobody_found() -> View:
    return View(_("🔎 I found nobody. Type another name or an id."), [back()], sort=asking("find"))


def moderation(people: list[Person], note: str) -> View:
    title = text.paragraphs(note, _("🏆 <b>This month's leaders, and those hidden last</b>"))
    return _listed(title, people, "" if people else _("Nobody has points yet."))


def id_missing(verb: str) -> str:
    return _(
        "That needs the player's id, a number: <code>/admin {verb} ID</code>. "
        "Pick a player below, or find them by name."
    ).format(verb=verb)


def changed(player_id: int, hidden: bool) -> str:
    done = _("Player {id} is off the leaderboards.") if hidden else _("Player {id} is on the leaderboards.")
    return done.format(id=player_id)


def no_such_player(player_id: int) -> str:
    return _("There is no player {id}.").format(id=player_id)


def _listed(title: str, people: list[Person], note: str, sort: Sort = INFORMATION) -> View:
    how = _("🚫 takes a player off the public leaderboards. ↩️ puts them back with all their points.")
    body = text.paragraphs(title, text.lines(*map(_line, people)), note, how if people else "")
    return View(
        body, [*([_button(it)] for it in people), [order(_("🔎 Find a player"), "find"), *back()]], sort=sort
    )


def _line(person: Person) -> str:
    name = _("Erased their data") if person.name is None else person.name
    line = f"{who(name, person.id)} — {text.points(person.points)}"
    return _("{player}, hidden").format(player=line) if person.hidden else line


def _button(person: Person) -> Json:
    mark, verb = ("↩️", "show") if person.hidden else ("🚫", "hide")
    name = text.shortened(person.name or "", NAME_ON_A_BUTTON)
    return order(f"{mark} {name} · {person.id}" if name else f"{mark} {person.id}", verb, person.id)
