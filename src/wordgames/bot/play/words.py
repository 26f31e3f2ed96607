"""Words typed in private: which game they go to, and asking when that is in doubt."""

from aiogram.types import Message

from wordgames.bot.routing import Answer, Invocation, Routes, in_private
from wordgames.delivery.replies import View
from wordgames.engine.game import Guess
from wordgames.engine.games import KINDS
from wordgames.engine.levels import SIZES, WORD_LENGTHS, Level
from wordgames.engine.refusals import OtherAlphabet, UnknownWord
from wordgames.i18n import _
from wordgames.model.play.rounds import Round, TimeoutNotice
from wordgames.services import languages
from wordgames.services.admin import operating
from wordgames.services.daily import puzzles
from wordgames.services.languages import Reading
from wordgames.services.play import playing, screens
from wordgames.services.play.playing import Moved, Refused, SlotTaken
from wordgames.services.play.turn import Turn
from wordgames.views.buttons import PlayWord, StartWith, Suggest
from wordgames.views.daily.puzzles import time_ran_out
from wordgames.views.games import view_of
from wordgames.views.groups import boards as shared
from wordgames.views.play import boards, rounds
from wordgames.views.play import words as views
from wordgames.views.site import Site

router = Routes(__name__, in_private)


async def is_word(message: Message, turn: Turn, invocation: Invocation | None) -> bool:
    if not message.text or invocation or not turn.chat.private:
        return False
    return not (turn.player.prompt or screens.follows_long_text(turn))


async def typed(event: Message, turn: Turn, site: Site) -> Answer:
    text, round_ = event.text or "", turn.focused
    if turn.player.offer or not round_:
        return (
            await _lapsed(turn) or which_game(turn, text) or rounds.nothing_in_play([*turn.rounds.values()])
        )
    outcome = await playing.make(turn, round_, Guess(text))
    if isinstance(outcome, Refused) and (word := _word(turn, text)):
        if isinstance(outcome.refusal, OtherAlphabet):
            return views.other_language(round_, word.language, turn.player)
        # They have switched languages, and may take this for a game in the new one.
        its_own = word.language == turn.player.puzzle_language != round_.language
        if isinstance(outcome.refusal, UnknownWord) and its_own and languages.is_listed(turn, word):
            return views.earlier_language(round_, outcome.refusal, word.language)
    return boards.after_move(turn, site, outcome)


def _word(turn: Turn, text: str) -> Reading | None:
    """The text as one word of any of our languages, the player's own if it can be."""
    found = languages.readings(turn, text)
    return found[0] if isinstance(found, list) and len(text.strip(" .!?").split()) == 1 else None


def which_game(turn: Turn, text: str) -> View | None:
    """None if the text is no word, or there is no game that it could be for."""
    if not (read := _word(turn, text)) or len(read.word) not in WORD_LENGTHS:
        return None
    word, language = read.word, read.language
    offer = turn.player.offer or ""
    starts = offer in KINDS and view_of(offer).starts_with_a_word
    new_kind = offer if starts and len(word) in SIZES and language == turn.player.puzzle_language else None
    if not (turn.rounds or (new_kind and turn.player.prompt)):
        return None
    accepting = [
        it for it in turn.rounds.values() if isinstance(playing.attempt(turn, it, Guess(word)), Moved)
    ]
    return views.which_game(turn, word, accepting, new_kind)


async def _lapsed(turn: Turn) -> View | None:
    """The news that time ran out, if a puzzle of the day had the words."""
    focus = turn.player.focus
    if focus and focus not in KINDS and not turn.focused:
        for missed in await puzzles.untold_timeouts(turn):
            if missed.slot == focus:
                return time_ran_out(puzzles.tell(turn, missed, TimeoutNotice.TIME_RAN_OUT), turn.player)
    return None


async def nothing_in_play(turn: Turn) -> View:
    if not turn.chat.private:
        return shared.nothing_in_play(turn)
    return await _lapsed(turn) or rounds.nothing_in_play([*turn.rounds.values()])


@router.button(PlayWord, open_round=True)
async def play_word(turn: Turn, site: Site, round_: Round, callback_data: PlayWord) -> Answer:
    outcome = await playing.make(turn, round_, Guess(callback_data.word))
    return (
        boards.after_move(turn, site, outcome)
        if isinstance(outcome, Moved)
        else boards.board(turn, site, round_)
    )


@router.button(StartWith)
async def start_with(turn: Turn, site: Site, callback_data: StartWith) -> Answer:
    kind, word = callback_data.kind, callback_data.word
    if kind not in KINDS or len(word) not in SIZES:
        return rounds.out_of_date()
    opened = await playing.start(turn, kind, Level.of_size(len(word)))
    if isinstance(opened, SlotTaken):
        return boards.board(turn, site, opened.round, rounds.still_open())
    outcome = await playing.make(turn, opened, Guess(word))
    reply = boards.after_move(turn, site, outcome)
    return reply.then(boards.board(turn, site, opened)) if isinstance(outcome, Refused) else reply


@router.button(Suggest)
async def suggest(turn: Turn, callback_data: Suggest) -> Answer:
    language, word = callback_data.language, callback_data.word
    if not language and isinstance(found := languages.readings(turn, word), list):
        return views.which_to_suggest(found)
    if not operating.could_be_a_word(turn, language, word):
        return rounds.out_of_date()
    await turn.dictionaries.load(language)
    if word in turn.dictionaries.lexicons[language].accepted:
        answer = _("{word} is in my dictionary now.")
    elif await operating.suggest(turn, language, word):
        answer = _("Thank you! I have passed {word} on.")
    else:
        answer = _("The bot's admin has already looked at {word}, and left it out.")
    return answer.format(word=word.upper())
