"""Starting, resuming, typing into and giving up a round of any kind."""

from aiogram import Router
from aiogram.types import Message, TelegramObject

from wordgames.bot.routing import Answer, Handler, Invocation, routes
from wordgames.delivery.replies import View
from wordgames.engine.games import KINDS
from wordgames.engine.levels import Level
from wordgames.i18n import _
from wordgames.model.rounds import Purpose, Round, Told
from wordgames.services import daily, operating, play
from wordgames.services.play import SlotTaken
from wordgames.services.results import result_of
from wordgames.services.turn import Turn
from wordgames.views import boards, rounds
from wordgames.views.buttons import AskToGiveUp, GiveUp, Replace, Resume, Suggest, button
from wordgames.views.site import Site

_LEVELS = {name: level for level in Level for name in (level.value, str(level.size))}


async def is_for_a_game(message: Message, turn: Turn, invocation: Invocation | None) -> bool:
    return bool(message.text) and not invocation and not turn.player.prompt


async def typed(message: Message, turn: Turn, site: Site) -> Answer:
    if not turn.focused:
        return await nothing_in_play(turn, site)
    return boards.after_move(turn, site, await play.type_word(turn, turn.focused, message.text or ""))


async def nothing_in_play(turn: Turn, site: Site) -> View:
    if turn.player.focus == Purpose.DAILY and (closed := await daily.untold_timeout(turn)):
        closed = daily.tell(turn, closed, Told.SOLUTION)
        return boards.result(turn, site, await result_of(turn, closed))
    return rounds.nothing_in_play([*turn.rounds.values()])


def _starter(kind: str) -> Handler:
    async def start(_event: TelegramObject, turn: Turn, site: Site, argument: str) -> Answer:
        if level := _LEVELS.get(argument):
            return await _start(turn, site, kind, level)
        if not argument and (taken := turn.rounds.get(kind)):
            return await _start(turn, site, kind, Level.of_size(taken.game.size))
        return rounds.levels(kind, unknown=bool(argument))

    return start


async def _start(turn: Turn, site: Site, kind: str, level: Level) -> View:
    opened = await play.start(turn, kind, level)
    if not isinstance(opened, SlotTaken):
        return boards.board(turn, site, opened)
    label = _("Give up and start anew: {size}").format(size=rounds.dimensions(kind, level.size))
    offer = button(label, Replace(round=opened.round.id, level=level), "danger")
    return boards.board(turn, site, opened.round, _("You have this game open already."), [[offer]])


async def replace_round(
    _event: TelegramObject, turn: Turn, site: Site, round_: Round, callback_data: Replace, confirmed: bool
) -> Answer:
    if round_.purpose is not Purpose.ORDINARY:
        return rounds.out_of_date()
    if not confirmed:
        return rounds.confirm_give_up(turn, round_, callback_data)
    ending = boards.after_move(turn, site, await play.give_up(turn, round_))
    return ending.then(await _start(turn, site, round_.game.kind, callback_data.level))


async def show_board(_event: TelegramObject, turn: Turn, site: Site) -> Answer:
    return boards.board(turn, site, turn.focused) if turn.focused else await nothing_in_play(turn, site)


async def ask_to_give_up(_event: TelegramObject, turn: Turn, site: Site) -> Answer:
    if not turn.focused:
        return await nothing_in_play(turn, site)
    return rounds.confirm_give_up(turn, turn.focused, GiveUp(round=turn.focused.id))


async def resume(_event: TelegramObject, turn: Turn, site: Site, round_: Round) -> Answer:
    return boards.board(turn, site, play.focus(turn, round_))


async def give_up(_event: TelegramObject, turn: Turn, site: Site, round_: Round, confirmed: bool) -> Answer:
    # This is the game tapped last, so the next word must not cost a guess in another.
    play.focus(turn, round_)
    if not confirmed:
        return rounds.confirm_give_up(turn, round_, GiveUp(round=round_.id))
    return boards.after_move(turn, site, await play.give_up(turn, round_))


async def suggest(_event: TelegramObject, turn: Turn, callback_data: Suggest) -> Answer:
    language, word = callback_data.language, callback_data.word
    if not operating.could_be_a_word(turn, language, word):
        return rounds.out_of_date()
    if not await operating.suggest(turn, language, word):
        return _("{word} is in my dictionary now.").format(word=word.upper())
    return _("Thank you! I have passed {word} on.").format(word=word.upper())


def router() -> Router:
    return routes(
        commands={
            **{kind: _starter(kind) for kind in KINDS},
            "board": show_board,
            "giveup": ask_to_give_up,
        },
        round_buttons={Resume: resume, AskToGiveUp: give_up, GiveUp: give_up, Replace: replace_round},
        buttons={Suggest: suggest},
    )
