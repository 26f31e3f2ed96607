"""/admin find, hide and show."""

from functools import partial

from wordgames.bot.admin.orders import Orders
from wordgames.bot.routing import Answer
from wordgames.services.admin import moderation
from wordgames.services.play.turn import Turn
from wordgames.views.admin import players as views


async def find(turn: Turn, text: str) -> Answer:
    people = await moderation.find(turn, text)
    if not text:
        return views.ask_for_name()
    return views.found(people) if people else views.nobody_found()


async def moderate(turn: Turn, _rest: str, note: str = "") -> Answer:
    return views.moderation(await moderation.leaders_and_hidden(turn), note)


async def change(verb: str, turn: Turn, text: str) -> Answer:
    if (player_id := moderation.read_id(text)) is None:
        note = views.id_missing(verb)
    elif await moderation.set_hidden(turn, player_id, verb == "hide"):
        note = views.changed(player_id, verb == "hide")
    else:
        note = views.no_such_player(player_id)
    return await moderate(turn, text, note)


ORDERS: Orders = {
    "find": find,
    "players": moderate,
    "hide": partial(change, "hide"),
    "show": partial(change, "show"),
}
