"""Starting, resuming, typing into and giving up a round of any kind."""

from aiogram import Router
from aiogram.types import Message, TelegramObject

from wordgames.bot import boards
from wordgames.bot.routing import Answer, Handler, Invocation, routes
from wordgames.delivery.replies import View
from wordgames.engine.fillword import WORD_LENGTHS, Fillword
from wordgames.engine.levels import Level
from wordgames.engine.refusals import Refusal
from wordgames.i18n import _
from wordgames.services import daily, play
from wordgames.services.play import SlotTaken
from wordgames.services.turn import Turn
from wordgames.storage import suggestions
from wordgames.storage.rounds import Round, Slot
from wordgames.views import fillword, refusals, rounds
from wordgames.views.buttons import AskToGiveUp, GiveUp, Replace, Resume, Suggest, button
from wordgames.views.site import Site

_LEVELS = {name: level for level in Level for name in (level.value, str(level.size))}


async def is_for_a_game(message: Message, turn: Turn, invocation: Invocation | None) -> bool:
    return bool(message.text) and not invocation and not turn.player.prompt


async def typed(message: Message, turn: Turn, site: Site) -> Answer:
    if not (before := turn.focused):
        return await nothing_in_play(turn, site)
    after = await play.type_word(turn, before, message.text or "")
    if isinstance(after, Refusal):
        return refusals.refused(after, "" if isinstance(before.game, Fillword) else _("No guess was used."))
    note = ""
    if isinstance(before.game, Fillword) and isinstance(after.game, Fillword):
        note = fillword.news(before.game, after.game)
    return await boards.after_move(turn, site, after, note)


async def nothing_in_play(turn: Turn, site: Site) -> View:
    if closed := await daily.closed_under_them(turn):
        return await boards.result(turn, site, closed)
    return rounds.nothing_in_play([*(await play.open_rounds(turn)).values()])


def _starter(slot: Slot) -> Handler:
    async def start(_event: TelegramObject, turn: Turn, site: Site, argument: str) -> Answer:
        if level := _LEVELS.get(argument):
            return await _start(turn, site, slot, level)
        if not argument and (taken := (await play.open_rounds(turn)).get(slot)):
            return await _start(turn, site, slot, Level.of_size(taken.game.size))
        return rounds.levels(slot, unknown=bool(argument))

    return start


async def _start(turn: Turn, site: Site, slot: Slot, level: Level) -> View:
    opened = await play.start(turn, slot, level)
    if not isinstance(opened, SlotTaken):
        return boards.board(turn, site, opened)
    label = _("Give up and start anew: {size}").format(size=rounds.dimensions(slot, level.size))
    offer = button(label, Replace(round=opened.round.id, level=level), "danger")
    return boards.board(turn, site, opened.round, _("You have this game open already."), [[offer]])


async def replace_round(
    _event: TelegramObject, turn: Turn, site: Site, round_: Round, callback_data: Replace
) -> Answer:
    if round_.slot not in (Slot.WORDLE, Slot.FILLWORD):
        return rounds.out_of_date()
    ending = await boards.after_move(turn, site, await play.give_up(turn, round_))
    return boards.then(ending, await _start(turn, site, round_.slot, callback_data.level))


async def show_board(_event: TelegramObject, turn: Turn, site: Site) -> Answer:
    return boards.board(turn, site, turn.focused) if turn.focused else await nothing_in_play(turn, site)


async def ask_to_give_up(_event: TelegramObject, turn: Turn, site: Site) -> Answer:
    return rounds.confirm_give_up(turn.focused) if turn.focused else await nothing_in_play(turn, site)


async def resume(_event: TelegramObject, turn: Turn, site: Site, round_: Round) -> Answer:
    return boards.board(turn, site, await play.focus(turn, round_))


async def ask_about(_event: TelegramObject, turn: Turn, round_: Round) -> Answer:
    return rounds.confirm_give_up(await play.focus(turn, round_))


async def give_up(_event: TelegramObject, turn: Turn, site: Site, round_: Round) -> Answer:
    # This is the game tapped last, so the next word must not cost a guess in another.
    await play.focus(turn, round_)
    return await boards.after_move(turn, site, await play.give_up(turn, round_))


async def suggest(_event: TelegramObject, turn: Turn, callback_data: Suggest) -> Answer:
    lexicon, word = turn.dictionaries.lexicons.get(callback_data.language), callback_data.word
    if not lexicon or not lexicon.alphabet.spells(word) or len(word) not in WORD_LENGTHS:
        return rounds.out_of_date()
    if word in lexicon.accepted:
        return _("{word} is in my dictionary now.").format(word=word.upper())
    await suggestions.add(turn.db, turn.player.id, lexicon.language, word)
    return _("Thank you! I have passed {word} on.").format(word=word.upper())


def router() -> Router:
    return routes(
        commands={
            "wordle": _starter(Slot.WORDLE),
            "fillword": _starter(Slot.FILLWORD),
            "board": show_board,
            "giveup": ask_to_give_up,
        },
        round_buttons={Resume: resume, AskToGiveUp: ask_about, GiveUp: give_up, Replace: replace_round},
        buttons={Suggest: suggest},
    )
