"""Starting, resuming and giving up a round of any kind."""

from wordgames.bot.play import words
from wordgames.bot.routing import Answer, Invocation, Routes
from wordgames.delivery.replies import Reply, View
from wordgames.engine.alphabets import plain
from wordgames.engine.games import KINDS
from wordgames.engine.levels import Level
from wordgames.i18n import _, catalogued, speaking
from wordgames.model.play.rounds import Purpose, Round, TimeoutNotice
from wordgames.model.play.screens import Board
from wordgames.services.daily import puzzles
from wordgames.services.friends import duel_tables
from wordgames.services.play import playing, screens
from wordgames.services.play.playing import SlotTaken
from wordgames.services.play.turn import Turn
from wordgames.views.buttons import (
    GiveUp,
    OnRound,
    Replace,
    ReplaceWithThemed,
    Resume,
    Rules,
    ShowAnswer,
    button,
)
from wordgames.views.daily.puzzles import time_ran_out
from wordgames.views.games import view_of
from wordgames.views.groups import boards as shared
from wordgames.views.play import boards, rounds
from wordgames.views.site import Site

router = Routes(__name__)


def read_level(kind: str, text: str) -> tuple[Level, bool] | None:
    """A level by its size or its name in any language, and whether the game is to be themed."""
    levels = {name: it for it in Level for name in (it.value, str(it.size))}
    for language in catalogued():
        with speaking(language):
            levels |= {plain(rounds.level_name(it)): it for it in Level}
    asked = plain(text).strip(".!").split()
    themed = rounds.THEMED in asked and view_of(kind).can_be_themed
    if themed:
        asked = [it for it in asked if it != rounds.THEMED] or [Level.MEDIUM]
    return (levels[asked[0]], themed) if len(asked) == 1 and asked[0] in levels else None


@router.command(KINDS)
async def choose(turn: Turn, site: Site, invocation: Invocation, argument: str) -> Answer:
    """With no level named, a group gets a medium game and a player is asked."""
    kind, taken = invocation.name, playing.in_the_way(turn, invocation.name)
    if taken and (taken.shared or not argument):
        return await _start(turn, site, kind, Level.of_size(taken.game.size), bool(taken.game.theme))
    if choice := read_level(kind, argument if turn.chat.private else argument or Level.MEDIUM):
        return await _start(turn, site, kind, *choice)
    if not turn.chat.private:
        return _("There is no such level. Try easy, medium or hard.")
    return _levels(turn, kind, unknown=bool(argument))


@router.answer(rounds.LEVELS)
async def typed_level(turn: Turn, site: Site, argument: str, about: str) -> Answer:
    if choice := read_level(about, argument):
        return await _start(turn, site, about, *choice)
    return words.which_game(turn, argument) or _levels(turn, about, unknown=True)


def _levels(turn: Turn, kind: str, unknown: bool) -> View:
    lexicon = turn.dictionaries.lexicons[turn.player.puzzle_language]
    return rounds.levels(kind, unknown, view_of(kind).can_be_themed and bool(lexicon.themes))


async def _start(turn: Turn, site: Site, kind: str, level: Level, themed: bool) -> View:
    opened = await playing.start(turn, kind, level, themed)
    if not isinstance(opened, SlotTaken):
        no_theme = themed and not opened.game.theme
        return boards.board(turn, site, opened, _("No themes just now.") if no_theme else "")
    if opened.round.shared:
        return boards.board(turn, site, opened.round, _("This game is still open. Finish it first."))
    label = _("Give up, start anew: {size}").format(size=rounds.dimensions(kind, level.size))
    data = (ReplaceWithThemed if themed else Replace)(round=opened.round.id, level=level)
    return boards.board(turn, site, opened.round, rounds.still_open(), button(label, data, "danger"))


@router.button(Replace, ReplaceWithThemed, open_round=True)
async def replace_round(
    turn: Turn, site: Site, round_: Round, callback_data: Replace, confirmed: bool
) -> Answer:
    if round_.purpose is not Purpose.ORDINARY:
        return rounds.out_of_date()
    ending = await give_up(turn, site, round_, callback_data, confirmed)
    if not isinstance(ending, Reply):
        return ending
    themed = isinstance(callback_data, ReplaceWithThemed)
    return ending.then(await _start(turn, site, round_.game.kind, callback_data.level, themed))


@router.command("board")
async def show_board(turn: Turn, site: Site) -> Answer:
    return await _again(turn, site, turn.focused) if turn.focused else await words.nothing_in_play(turn)


async def _again(turn: Turn, site: Site, round_: Round) -> View:
    await duel_tables.look(turn, round_)
    return boards.board(turn, site, round_)


@router.button(Resume, open_round=True)
async def resume(turn: Turn, site: Site, round_: Round) -> Answer:
    """A group has this button only as the No to giving up."""
    if not round_.shared:
        return await _again(turn, site, round_)
    return Reply(edit=shared.goes_on()) if playing.may_give_up(turn, round_) else shared.may_not_give_up()


@router.button(Rules, open_round=True)
async def show_rules(turn: Turn, round_: Round) -> Answer:
    return rounds.rules(round_, turn.player.high_contrast)


@router.command("giveup")
async def ask_to_give_up(turn: Turn, site: Site) -> Answer:
    if not (round_ := turn.focused):
        return await words.nothing_in_play(turn)
    return await give_up(turn, site, round_, GiveUp(round=round_.id), confirmed=False)


@router.button(GiveUp, ShowAnswer, open_round=True)
async def give_up(turn: Turn, site: Site, round_: Round, callback_data: OnRound, confirmed: bool) -> Answer:
    """Asks first, with this button as the Yes. It answers with a Reply only if the round has ended."""
    if not playing.may_give_up(turn, round_):
        return shared.may_not_give_up()
    if not confirmed:
        # This is the game tapped last, so a word after the question must not cost a guess in another.
        screens.show(turn, Board(round_.slot))
        return boards.confirm_give_up(turn, round_, callback_data)
    return boards.after_move(turn, site, await playing.give_up(turn, round_))


async def round_is_over(turn: Turn, round_id: int) -> Answer:
    round_ = await playing.find(turn, round_id)
    if round_ and round_.concealed and not round_.told:
        return time_ran_out(puzzles.tell(turn, round_, TimeoutNotice.TIME_RAN_OUT), turn.player)
    return rounds.already_over(round_)
