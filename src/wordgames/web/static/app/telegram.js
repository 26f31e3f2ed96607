// The bridge to Telegram, without Telegram's script: some networks block its host.
// The events are those of core.telegram.org/api/web-events. A client ignores any that it does not know.

import { wear } from "../theme.js";

const launch = new URLSearchParams(location.hash.slice(1));
const framed = parent !== window;
const handlers = {};

function parsed(json) {
  try {
    return JSON.parse(json) ?? {};
  } catch {
    return {};
  }
}

export const initData = launch.get("tgWebAppData");

const signed = new URLSearchParams(initData ?? "");
const user = parsed(signed.get("user"));

/** The payload of the link in a group that opened the app. */
export const startParam = signed.get("start_param") ?? "";

/** Only to keep apart what a phone stores for each of its accounts. The server checks who is calling. */
export const playerId = user.id;
export const telegramLanguage = user.language_code?.split("-")[0];

/** Phone and desktop apps put a proxy in the page; web clients frame it. False if there is neither. */
function post(eventType, eventData = {}) {
  if (window.TelegramWebviewProxy) window.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  else if (framed) parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
  else return false;
  return true;
}

export function on(eventType, handler) {
  handlers[eventType] = handler;
}

function receiveEvent(eventType, eventData) {
  if (Object.hasOwn(handlers, eventType)) handlers[eventType](eventData ?? {});
}

function followTheme(theme = {}) {
  wear(theme);
  if (!theme.bg_color) return;
  post("web_app_set_header_color", { color_key: "bg_color" });
  post("web_app_set_background_color", { color: theme.bg_color });
  post("web_app_set_bottom_bar_color", { color: theme.bg_color });
}

export function connect() {
  // Phones call the first of these, and the desktop app the second.
  window.Telegram = { WebView: { receiveEvent } };
  window.TelegramGameProxy = { receiveEvent };
  addEventListener("message", ({ source, data }) => {
    const { eventType, eventData } = parsed(data);
    if (framed && source === parent) receiveEvent(eventType, eventData);
  });
  on("theme_changed", ({ theme_params }) => followTheme(theme_params));

  if (framed) post("iframe_ready");
  followTheme(parsed(launch.get("tgWebAppThemeParams")));
  post("web_app_expand");
  // Otherwise a word that runs down the grid would pull the app shut.
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  post("web_app_ready");
  // Whoever comes from a group may never have started the bot, and would hear of no friend's result.
  if (startParam && !user.allows_write_to_pm) post("web_app_request_write_access");
}

export const showBackButton = (is_visible) => post("web_app_setup_back_button", { is_visible });

const feel = (eventData) => post("web_app_trigger_haptic_feedback", eventData);
export const haptics = {
  step: () => feel({ type: "selection_change" }),
  /** "success", "warning" or "error". */
  result: (notification_type) => feel({ type: "notification", notification_type }),
};

/** Handles a click on a link to the bot. Outside Telegram, the link is simply followed. */
export function backToChat(event) {
  if (post("web_app_close")) event.preventDefault();
}

/** Handles a click on any other link to t.me. */
export function followLink(event) {
  const { pathname, search } = event.currentTarget;
  if (post("web_app_open_tg_link", { path_full: pathname + search })) event.preventDefault();
}
