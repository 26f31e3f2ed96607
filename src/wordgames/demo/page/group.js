// The header, and what only the group has: adding the bot, and its privacy mode.

import { act } from "./connection.js";
import { byId } from "./dom.js";
import { say } from "./wording.js";

export function showHeader({ bot, group, players, unreadElsewhere }) {
  byId("phone").dataset.chat = group ? "group" : "private";
  byId("title").textContent = group ? say("group") : bot.first_name;
  byId("status").textContent = group ? `${say("members")} ${players.length + Number(group.hasBot)}` : say("bot");
  byId("other-chat").firstChild.textContent = say(group ? "toBot" : "group");
  byId("other-chat").lastChild.textContent = unreadElsewhere || "";
  // The second tap of a double tap would lead straight back.
  byId("other-chat").onclick = ({ detail }) => detail < 2 && act({ type: "go", group: !group });
  byId("no-bot").hidden = !group || group.hasBot;
  byId("privacy-bar").hidden = !group;
  if (group) byId("privacy").checked = group.privacyMode;
}

byId("add-bot").onclick = () => act({ type: "addBot", payload: null });
byId("privacy").onchange = ({ target }) => act({ type: "privacy", on: target.checked });
