// A Mini App in a sheet, launched and spoken to as Telegram's web client does it.

import { byId, element } from "./dom.js";
import { follow } from "./links.js";
import { isDark } from "./settings.js";
import { closeSheets, openSheet } from "./sheets.js";

// Light, then dark.
const THEME = {
  bg_color: ["#ffffff", "#17212b"],
  secondary_bg_color: ["#f0f2f5", "#232e3c"],
  text_color: ["#111418", "#f3f6f9"],
  hint_color: ["#68737d", "#8a9cae"],
  link_color: ["#1f78c8", "#6ab3f3"],
  button_color: ["#2a7fd0", "#3b7fbf"],
  button_text_color: ["#ffffff", "#ffffff"],
  header_bg_color: ["#ffffff", "#17212b"],
  section_bg_color: ["#ffffff", "#17212b"],
  accent_text_color: ["#1f78c8", "#6ab3f3"],
  subtitle_text_color: ["#68737d", "#8a9cae"],
  destructive_text_color: ["#cf4040", "#ec6a6a"],
};

const sheet = byId("app");
const back = byId("app-back");
let frame;

const theme = () => Object.fromEntries(Object.entries(THEME).map(([name, pair]) => [name, pair[Number(isDark())]]));

export function openApp({ url, initData }) {
  const address = new URL(url);
  const launch = new URLSearchParams({
    tgWebAppData: initData,
    tgWebAppVersion: "8.0",
    tgWebAppPlatform: "demo",
    tgWebAppThemeParams: JSON.stringify(theme()),
  });
  address.hash = launch.toString();
  frame?.remove();
  back.hidden = true;
  frame = element("iframe", { src: address.href, title: "Mini App", allow: "clipboard-write" });
  sheet.querySelector(".panel").append(frame);
  openSheet("app");
}

sheet.onclose = () => {
  if (!sheet.open) frame.remove();
};

function tell(eventType, eventData) {
  frame?.contentWindow?.postMessage(JSON.stringify({ eventType, eventData }), new URL(frame.src).origin);
}

const tellTheme = () => tell("theme_changed", { theme_params: theme() });

// The app's other events ask for things that the demo does not have, such as haptics.
const EVENTS = {
  web_app_close: closeSheets,
  web_app_setup_back_button: ({ is_visible }) => (back.hidden = !is_visible),
  web_app_request_theme: tellTheme,
  web_app_request_viewport: () =>
    tell("viewport_changed", { height: frame.clientHeight, is_expanded: true, is_state_stable: true }),
  web_app_open_link: ({ url }) => /^https?:/i.test(url) && window.open(url, "_blank", "noopener"),
  web_app_open_tg_link: ({ path_full }) => {
    closeSheets();
    follow(`https://t.me${path_full}`);
  },
};

addEventListener("message", ({ source, data }) => {
  if (!frame || source !== frame.contentWindow || typeof data !== "string") return;
  const { eventType, eventData } = JSON.parse(data);
  EVENTS[eventType]?.(eventData);
});

back.onclick = () => tell("back_button_pressed");
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", tellTheme);
document.addEventListener("visibilitychange", () => tell("visibility_changed", { is_visible: !document.hidden }));
