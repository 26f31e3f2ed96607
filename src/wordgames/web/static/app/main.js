// The Mini App. Its screens draw what the server sends, and send it what the player does.

import { wording } from "../dom.js";
import { DOUBLE_TAP, guardTaps } from "../taps.js";
import { followChanges } from "./changes.js";
import { duels, followDuelLink } from "./duel/list.js";
import { sendSwipes } from "./fillword/outbox.js";
import { back, catchUp, start, turnAway, useScreens } from "./navigation.js";
import { archive } from "./screens/archive.js";
import { circle } from "./screens/circle.js";
import { friends } from "./screens/friends.js";
import { home } from "./screens/home.js";
import { passOnTimeZone } from "./screens/reminder.js";
import { review } from "./screens/review.js";
import { round } from "./screens/round.js";
import { settings } from "./screens/settings.js";
import { closed, waiting } from "./screens/standins.js";
import { stats } from "./screens/stats.js";
import { top } from "./screens/top.js";
import { connect, initData, on, startParam } from "./telegram.js";

let wentBack = -Infinity;
on("back_button_pressed", () => {
  if (performance.now() - wentBack < DOUBLE_TAP) return;
  wentBack = performance.now();
  back();
});

connect();
guardTaps();
useScreens({ home, round, review, archive, stats, top, friends, circle, duels, settings }, { waiting, closed });

if (initData) {
  sendSwipes();
  followChanges(catchUp);
  const place = Object.fromEntries(new URLSearchParams(location.search));
  const linked = startParam.startsWith("d_") && !place.round && !place.screen;
  (linked ? followDuelLink(startParam.slice(2)) : start(place)).then(passOnTimeZone);
} else turnAway(wording.outside);
