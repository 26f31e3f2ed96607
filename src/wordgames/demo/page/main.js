import { showMenu } from "./composer.js";
import { connect } from "./connection.js";
import { byId } from "./dom.js";
import { showHeader } from "./group.js";
import { setBot } from "./links.js";
import { showMessages, tapAnswered } from "./messages.js";
import { openApp } from "./miniapp.js";
import { showAlert, toast } from "./notices.js";
import { showPlayers } from "./players.js";
import { endReply } from "./replies.js";
import { refreshTimes } from "./times.js";
import { say, speak } from "./wording.js";

function showChat(chat) {
  if (chat.fresh) {
    speak(chat.language);
    setBot(chat.bot.username);
    history.replaceState(null, "", `?player=${chat.player}${chat.group ? "&chat=group" : ""}`);
    endReply();
    byId("phone").dataset.current = chat.player;
  }
  byId("intro").hidden = Boolean(chat.group) || chat.ids.length > 0;
  byId("description").textContent = chat.description;
  showHeader(chat);
  showPlayers(chat);
  showMenu(chat);
  showMessages(chat);
}

function showAnswer({ text, alert }) {
  tapAnswered();
  if (text) (alert ? showAlert : toast)(text);
}

function showOffline() {
  byId("status").textContent = say("connecting");
  delete byId("phone").dataset.current;
}

speak("en");
showOffline();
connect({ chat: showChat, toast: showAnswer, app: openApp, error: ({ text }) => toast(text), offline: showOffline });
setInterval(refreshTimes, 1000);
