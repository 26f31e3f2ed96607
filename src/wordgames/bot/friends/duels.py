"""/duel and /duels, following the link of a duel or a challenge, and the rematch."""

from wordgames.bot.play.rounds import give_up, read_level
from wordgames.bot.routing import Answer, Routes, in_private
from wordgames.delivery.replies import Reply, View
from wordgames.engine.alphabets import plain
from wordgames.engine.games import KINDS
from wordgames.engine.levels import Level
from wordgames.engine.refusals import Refusal
from wordgames.i18n import _, catalogued, speaking
from wordgames.model.duels import Duel, Table
from wordgames.model.play.rounds import Purpose, Round
from wordgames.services.friends import challenges, duel_tables, duels
from wordgames.services.play.playing import SlotTaken
from wordgames.services.play.results import result_of
from wordgames.services.play.turn import Turn
from wordgames.views import menu
from wordgames.views.buttons import SwapChallenge, button
from wordgames.views.friends import challenges as challenge_views
from wordgames.views.friends import duels as views
from wordgames.views.friends.duels import OnDuel
from wordgames.views.play import boards, refusals, rounds
from wordgames.views.site import Site

router = Routes(__name__)
router.include_router(_private := Routes(f"{__name__}.private", in_private))


def _read(argument: str) -> tuple[str, Level, bool] | None:
    """A game, a level or both, in either order and in any language."""
    kinds = {kind: kind for kind in KINDS}
    for language in catalogued():
        with speaking(language):
            kinds |= {plain(rounds.game_name(kind)): kind for kind in KINDS}
    asked = plain(argument).replace(",", " ").strip(".!").split()
    kind, *others = [kinds[it] for it in asked if it in kinds] or list(KINDS)[:1]
    level = read_level(kind, " ".join(it for it in asked if it not in kinds) or Level.MEDIUM)
    return (kind, *level) if level and not others else None


@router.command("duel")
async def start(turn: Turn, site: Site, argument: str) -> Answer:
    if not (asked := _read(argument)):
        return views.ask_again() if turn.chat.private else views.how_to_ask()
    duel = await duels.start(turn, *asked)
    if isinstance(duel, Refusal):
        return views.refused(duel) if turn.chat.private else refusals.explain(duel)
    return views.invitation(duel, site) if turn.chat.private else views.card(Table(duel, (), False), site)


@_private.command("duels")
async def show_list(turn: Turn) -> Answer:
    return views.listing(await duels.listed(turn), await challenges.listed(turn))


async def follow_link(turn: Turn, site: Site, token: str) -> Answer:
    duel = await duels.find(turn, token)
    return await _open(turn, site, duel) if duel else None


async def _open(turn: Turn, site: Site, duel: Duel) -> View:
    if results := await challenges.results(turn, duel):
        return challenge_views.results(results)
    round_ = await duels.enter(turn, duel)
    if isinstance(round_, Refusal):
        return views.refused(round_)
    if isinstance(round_, SlotTaken):
        swap = SwapChallenge(round=round_.round.id, token=duel.token)
        offer = button(_("Give up and take the new one"), swap, "danger")
        return boards.board(turn, site, round_.round, _("You have another challenge open."), offer)
    setter = await challenges.setter_of(turn, duel)
    if round_.ended:
        note = _("You have had your attempt at this challenge.") if setter else ""
        return boards.result(turn, site, await result_of(turn, round_), note)
    return boards.board(turn, site, round_, challenge_views.greeting(turn, setter) if setter else "")


@_private.button(OnDuel)
async def after_playing(turn: Turn, site: Site, callback_data: OnDuel) -> Answer:
    duel = await duels.find(turn, callback_data.token)
    round_ = await duels.own_round(turn, duel) if duel else None
    if not round_ or not (table := await duel_tables.look(turn, round_)):
        return rounds.out_of_date()
    if callback_data.action == "table":
        return views.standings(table, site, turn.player.high_contrast)
    rematch = await duels.rematch(turn, round_)
    return views.refused(rematch) if isinstance(rematch, Refusal) else await _open(turn, site, rematch)


@_private.button(SwapChallenge, open_round=True)
async def swap(
    turn: Turn, site: Site, round_: Round, callback_data: SwapChallenge, confirmed: bool
) -> Answer:
    if round_.purpose is not Purpose.CHALLENGE:
        return rounds.out_of_date()
    duel = await duels.find(turn, callback_data.token)
    if not duel or not duel.setter_id or await duels.obstacle(turn, duel):
        return menu.broken_link()
    ending = await give_up(turn, site, round_, callback_data, confirmed)
    return ending.then(await _open(turn, site, duel)) if isinstance(ending, Reply) else ending
