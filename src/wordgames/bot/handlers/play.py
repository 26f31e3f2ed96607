"""Starting, resuming, giving up a round of any kind."""

from dataclasses import replace

from aiogram import Router
from aiogram.types import Message, TelegramObject

from wordgames.bot.handlers import words
from wordgames.bot.routing import Answer, Handler, routes
from wordgames.delivery.replies import View
from wordgames.engine.alphabets import plain
from wordgames.engine.fillword import Fillword
from wordgames.engine.games import KINDS
from wordgames.engine.levels import Level
from wordgames.i18n import _
from wordgames.model.rounds import Purpose, Round
from wordgames.services import operating, play
from wordgames.services.play import SlotTaken
from wordgames.services.turn import Turn
from wordgames.views import boards, rounds
from wordgames.views.buttons import (
    AskToGiveUp,
    GiveUp,
    Replace,
    ReplaceWithThemed,
    Resume,
    Rules,
    Suggest,
    button,
)
from wordgames.views.games import view_of
from wordgames.views.site import Site


def _choice(kind: str, text: str) -> tuple[Level, bool] | None:
    """A level, and whether it is to be themed."""
    levels = {name: it for it in Level for name in (it.value, str(it.size), plain(rounds.level_name(it)))}
    asked = plain(text).split()
    themed = rounds.THEMED in asked and kind == Fillword.kind
    if themed:
        asked = [it for it in asked if it != rounds.THEMED] or [Level.MEDIUM]
    return (levels[asked[0]], themed) if len(asked) == 1 and asked[0] in levels else None


def _starter(kind: str) -> Handler:
    async def start(_event: TelegramObject, turn: Turn, site: Site, argument: str) -> Answer:
        if choice := _choice(kind, argument):
            return await _start(turn, site, kind, *choice)
        if not argument and (taken := turn.rounds.get(kind)):
            themed = view_of(kind).is_themed(taken.game)
            return await _start(turn, site, kind, Level.of_size(taken.game.size), themed)
        play.invite(turn, kind)
        turn.player = replace(turn.player, prompt=kind)
        lexicon = turn.dictionaries.lexicons[turn.player.language]
        return rounds.levels(kind, bool(argument), view_of(kind).has_themes(lexicon))

    return start


def _level_reader(kind: str) -> Handler:
    async def read(message: Message, turn: Turn, site: Site, argument: str) -> Answer:
        choice = _choice(kind, argument)
        return (
            await _start(turn, site, kind, *choice)
            if choice
            else await words.typed(message.text or "", turn, site)
        )

    return read


async def _start(turn: Turn, site: Site, kind: str, level: Level, themed: bool) -> View:
    opened = await play.start(turn, kind, level, themed)
    if not isinstance(opened, SlotTaken):
        no_theme = themed and not view_of(kind).is_themed(opened.game)
        return boards.board(turn, site, opened, _("No themes just now.") if no_theme else "")
    label = _("Give up and start anew: {size}").format(size=rounds.dimensions(kind, level.size))
    data = (ReplaceWithThemed if themed else Replace)(round=opened.round.id, level=level)
    return boards.board(turn, site, opened.round, rounds.still_open(), button(label, data, "danger"))


async def replace_round(
    _event: TelegramObject, turn: Turn, site: Site, round_: Round, callback_data: Replace, confirmed: bool
) -> Answer:
    if round_.purpose is not Purpose.ORDINARY:
        return rounds.out_of_date()
    if not confirmed:
        return rounds.confirm_give_up(turn, play.focus(turn, round_), callback_data)
    ending = boards.after_move(turn, site, await play.give_up(turn, round_))
    themed = isinstance(callback_data, ReplaceWithThemed)
    return ending.then(await _start(turn, site, round_.game.kind, callback_data.level, themed))


async def show_board(event: TelegramObject, turn: Turn, site: Site) -> Answer:
    return (
        await resume(event, turn, site, turn.focused) if turn.focused else await words.nothing_in_play(turn)
    )


async def ask_to_give_up(event: TelegramObject, turn: Turn, site: Site) -> Answer:
    if not turn.focused:
        return await words.nothing_in_play(turn)
    return await give_up(event, turn, site, turn.focused, confirmed=False)


async def show_rules(_event: TelegramObject, turn: Turn, round_: Round) -> Answer:
    return rounds.rules(play.focus(turn, round_), turn.player.high_contrast)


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
        round_buttons={
            Resume: resume,
            AskToGiveUp: give_up,
            GiveUp: give_up,
            Replace: replace_round,
            ReplaceWithThemed: replace_round,
            Rules: show_rules,
        },
        buttons={Suggest: suggest},
        prompts={kind: _level_reader(kind) for kind in KINDS},
    )
