// What a link does. Telegram's own links stay inside the demo.

import { act } from "./connection.js";
import { toast } from "./notices.js";
import { share } from "./players.js";
import { say } from "./wording.js";

let botPath;

export function setBot(username) {
  botPath = `/${username}`;
}

export function follow(address) {
  const url = new URL(address);
  const path = url.hostname === "t.me" && url.pathname.toLowerCase();
  const query = url.searchParams;
  if (path === botPath) {
    const kind = ["startgroup", "startapp"].find((it) => query.has(it)) ?? "start";
    // Telegram drops a payload that breaks its rules.
    const payload = query.get(kind)?.match(/^[\w-]{1,64}$/)?.[0] ?? "";
    if (kind === "startgroup") return act({ type: "addBot", payload });
    if (kind === "startapp") return act({ type: "mainApp", payload });
    act({ type: "go", group: false });
    act({ type: "send", text: `/start ${payload}`.trim() });
  } else if (path === "/share/url") {
    share([query.get("url"), query.get("text")].filter(Boolean).join("\n"));
  } else {
    window.open(url, "_blank", "noopener");
  }
}

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(say("copied"));
  } catch {
    toast(say("notCopied"));
  }
}
