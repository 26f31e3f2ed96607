"""Typed words: which game they go to, and asking when that is in doubt."""

from dataclasses import replace

from aiogram import Router
from aiogram.types import TelegramObject

from wordgames.bot.routing import Answer, routes
from wordgames.delivery.replies import View
from wordgames.engine.alphabets import ALPHABETS, alphabet_of, read_word
from wordgames.engine.fillword import WORD_LENGTHS, Fillword
from wordgames.engine.levels import SIZES, Level
from wordgames.engine.refusals import Refusal
from wordgames.engine.wordle import Wordle
from wordgames.model.rounds import Purpose, Round, Told
from wordgames.services import daily, play
from wordgames.services.play import Refused, SlotTaken
from wordgames.services.turn import Turn
from wordgames.views import boards, rounds
from wordgames.views import words as views
from wordgames.views.buttons import PlayWord, StartWith
from wordgames.views.daily import time_ran_out
from wordgames.views.site import Site


async def typed(text: str, turn: Turn, site: Site) -> Answer:
    """A screen that takes a date or a level hands any other text on to this, and then waits no longer."""
    round_ = turn.focused
    if turn.player.prompt:
        turn.player = replace(turn.player, prompt=None)
    if turn.player.invited_to and (question := _ask_first(turn, text)):
        return question
    if not round_:
        return await nothing_in_play(turn)
    after = round_.game.play(text, turn.dictionaries.lexicons[round_.language])
    if isinstance(after, Refusal) and (word := _word(turn, text)) and word[1] != round_.language:
        return views.other_language(round_, word[1], turn.player.language)
    return boards.after_move(turn, site, await play.move(turn, round_, after))


def _word(turn: Turn, text: str) -> tuple[str, str] | None:
    """The text as a word of any of our languages, and that language."""
    alphabet = alphabet_of(text, ALPHABETS[turn.player.language])
    word = read_word(text, alphabet)
    return (word, alphabet.language) if isinstance(word, str) else None


def _ask_first(turn: Turn, text: str) -> View | None:
    """Another screen has come after the board, so a word may be meant for that. A find costs nothing."""
    round_, (word, language) = turn.focused, _word(turn, text) or ("", "")
    after = round_ and round_.game.play(word, turn.dictionaries.lexicons[round_.language])
    if len(word) not in WORD_LENGTHS or isinstance(after, Fillword):
        return None
    opens = turn.player.invited_to == Wordle.kind and len(word) in SIZES and language == turn.player.language
    if not (round_ or opens):
        return None
    return views.which_game(turn, word, playable=not isinstance(after, Refusal), opens_a_wordle=opens)


async def nothing_in_play(turn: Turn) -> View:
    if turn.player.focus == Purpose.DAILY and (missed := await daily.untold_timeout(turn)):
        return time_ran_out(daily.tell(turn, missed, Told.TIME_RAN_OUT))
    return rounds.nothing_in_play([*turn.rounds.values()])


async def play_word(
    _event: TelegramObject, turn: Turn, site: Site, round_: Round, callback_data: PlayWord
) -> Answer:
    outcome = await play.type_word(turn, play.focus(turn, round_), callback_data.word)
    if isinstance(outcome, Refused):
        return boards.board(turn, site, round_)
    return boards.after_move(turn, site, outcome)


async def start_with(_event: TelegramObject, turn: Turn, site: Site, callback_data: StartWith) -> Answer:
    word = callback_data.word
    if len(word) not in SIZES:
        return rounds.out_of_date()
    opened = await play.start(turn, Wordle.kind, Level.of_size(len(word)))
    if isinstance(opened, SlotTaken):
        return boards.board(turn, site, opened.round, rounds.still_open())
    outcome = await play.type_word(turn, opened, word)
    reply = boards.after_move(turn, site, outcome)
    return reply.then(boards.board(turn, site, opened)) if isinstance(outcome, Refused) else reply


def router() -> Router:
    return routes(round_buttons={PlayWord: play_word}, buttons={StartWith: start_with})
