"""The schema as the newest migration leaves it."""

# ruff: noqa: F403
from wordgames.storage.tables.account import *
from wordgames.storage.tables.admin import *
from wordgames.storage.tables.circles import *
from wordgames.storage.tables.columns import *
from wordgames.storage.tables.duels import *
from wordgames.storage.tables.group_play import *
from wordgames.storage.tables.pairing import *
from wordgames.storage.tables.play import *
from wordgames.storage.tables.standings import *
from wordgames.storage.tables.traffic import *
