// The list of players, adding one, and sharing a text with one.

import { act } from "./connection.js";
import { byId, element, fill } from "./dom.js";
import { toast } from "./notices.js";
import { closeSheets, openSheet } from "./sheets.js";
import { say } from "./wording.js";

let others = [];

export function showPlayers({ players, player: current }) {
  others = players.filter(({ number }) => number !== current);
  fill(byId("players"), players, createCard, (card, player) => {
    drawCard(card, player);
    card.ariaPressed = String(player.number === current);
    card.querySelector(".badge").textContent = player.unread || "";
    card.onclick = () => {
      closeSheets();
      act({ type: "open", player: player.number });
    };
  });
}

export function share(text) {
  byId("share-text").textContent = text;
  fill(byId("share-targets"), others, createCard, (card, player) => {
    drawCard(card, player);
    card.onclick = () => {
      act({ type: "share", to: player.number, text });
      closeSheets();
      toast(`${say("sentTo")} ${player.name}`);
    };
  });
  openSheet("share");
}

byId("add-player").onclick = () => openSheet("new-player");

byId("new-player").onsubmit = ({ target: form }) => {
  act({ type: "add", ...Object.fromEntries(new FormData(form)) });
  form.reset();
  closeSheets();
};

function createCard() {
  const parts = ["initial", "name", "language", "badge"].map((className) => element("span", { className }));
  return element("button", { className: "player" }, ...parts);
}

function drawCard(card, { number, name, language }) {
  card.dataset.player = number;
  card.style.setProperty("--hue", 70 + number * 137);
  card.querySelector(".initial").textContent = number;
  card.title = name;
  card.querySelector(".name").textContent = name;
  card.querySelector(".language").textContent = language;
}
