// What is inside a message's bubble.

import { element } from "./dom.js";
import { render } from "./entities.js";
import { quote } from "./replies.js";
import { formatTime } from "./times.js";
import { language, say } from "./wording.js";

export function bubbleParts(message, inGroup) {
  if (message.from === "service") return [`${message.author} ${say(message.addsBot ? "addsBot" : "joins")}`];
  const { forwardedFrom, replyTo, file, reaction } = message;
  const marks = [message.unheard && say("unheard"), message.effect && "🎉", formatTime(message.date, "t")];
  return [
    inGroup && message.from !== "player" && element("div", { className: "author" }, message.author),
    forwardedFrom && element("div", { className: "forwarded" }, `${say("forwardedFrom")} `, element("b", {}, forwardedFrom)),
    replyTo && quote(replyTo),
    file && (file.kind === "photo" ? photo(file) : download(file)),
    element("span", { className: "text" }, ...render(message.sticker ?? message.text, message.entities)),
    reaction && element("span", { className: "reaction" }, reaction),
    element("span", { className: "stamp" }, marks.filter(Boolean).join(" · ")),
  ].filter(Boolean);
}

function photo({ url, width, height }) {
  return element("img", { className: "photo", src: url, width, height, alt: say("photo") });
}

function download({ url, name, bytes }) {
  const size = Math.ceil(bytes / 1024).toLocaleString(language(), { style: "unit", unit: "kilobyte" });
  const parts = [element("i", { ariaHidden: "true" }, "↓"), element("b", {}, name), element("small", {}, size)];
  return element("a", { className: "file", href: url, download: name }, ...parts);
}
