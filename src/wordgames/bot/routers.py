"""The one dispatcher. It holds no state, so every bot of a process can share it."""

from aiogram import Dispatcher

from wordgames.bot import admin, coach, fallback, games, menu, middleware, standings
from wordgames.bot.account import privacy, settings
from wordgames.bot.account import words as puzzle_words
from wordgames.bot.admin import reports
from wordgames.bot.daily import own_day, puzzles, reminders
from wordgames.bot.friends import cards, challenges, circles, duels, leagues
from wordgames.bot.groups import life
from wordgames.bot.groups import settings as group_settings
from wordgames.bot.groups import words as group_words
from wordgames.bot.play import moves, questions, rounds, words
from wordgames.bot.routing import Routes, in_group, in_private

# A router's place decides how many filters an update passes.
_ANYWHERE = (words, rounds, games, puzzle_words, duels)
_IN_GROUPS = (group_words, cards, group_settings, life)
_IN_PRIVATE = (
    questions,
    puzzles,
    menu,
    standings,
    settings,
    reminders,
    own_day,
    coach,
    challenges,
    circles,
    leagues,
    reports,
    privacy,
    admin,
)

_groups, _private = Routes("groups", in_group), Routes("private", in_private)
_groups.include_routers(*(it.router for it in _IN_GROUPS))
_private.include_routers(*(it.router for it in _IN_PRIVATE))

dispatcher = Dispatcher(disable_fsm=True)
# Most updates are moves, and these pass no router.
dispatcher.message.register(words.typed, words.is_word)
dispatcher.callback_query.register(moves.tap, moves.is_move)
dispatcher.include_routers(*(it.router for it in _ANYWHERE), _groups, _private, fallback.router)
# aiogram's own serve error handlers and `event_from_user`. We use neither.
for _unused in list(dispatcher.update.outer_middleware):
    dispatcher.update.outer_middleware.unregister(_unused)
dispatcher.update.outer_middleware(middleware.take_turn)
dispatcher.message.outer_middleware(middleware.read_message)
dispatcher.callback_query.outer_middleware(middleware.guard_taps)
dispatcher.callback_query.outer_middleware(middleware.read_button)
for _observer in (dispatcher.message, dispatcher.callback_query, dispatcher.my_chat_member):
    _observer.middleware(middleware.call_by_name)
