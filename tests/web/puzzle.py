"""A known Fillword."""

from wordgames.engine.fillword import Fillword

# C O P L     0  1  2  3
# D L N A     4  5  6  7
# T S E T     8  9 10 11
# R E A M    12 13 14 15
COLD, PLANET, STREAM = (0, 1, 5, 4), (2, 3, 7, 6, 10, 11), (9, 8, 12, 13, 14, 15)
GAME = Fillword("copl" + "dlna" + "tset" + "ream", (PLANET, COLD, STREAM))
PLAN, LANE, LATE = (2, 3, 7, 6), (3, 7, 6, 10), (3, 7, 11, 10)
