// Tells a browser that is too old for the pages so, and leads to the chat, where every game works.
// This is no module and keeps to the syntax of 2015, so that it runs where the other scripts cannot be parsed.

{
  const turnAway = () => {
    const [root, data] = [document.documentElement, document.getElementById("setup")];
    if (!data || root.classList.contains("too-old")) return;
    const setup = JSON.parse(data.textContent);
    // Telegram names the player's language in the address, encoded twice.
    const named = /language_code\W\w*22\W\w*3A\W(?:25)?22([a-z]+)/i.exec(location.hash);
    const language = named && setup.wording[named[1]] ? named[1] : root.lang;

    const [notice, text, link] = ["div", "p", "a"].map((tag) => document.createElement(tag));
    notice.id = "too-old";
    notice.lang = language;
    text.setAttribute("role", "alert");
    text.textContent = setup.wording[language].too_old;
    link.textContent = setup.wording[language].to_chat;
    link.setAttribute("href", setup.bot);
    link.onclick = (event) => {
      const telegram = Reflect.get(window, "TelegramWebviewProxy");
      if (telegram) telegram.postEvent("web_app_close", "{}");
      else if (parent !== window) parent.postMessage('{"eventType":"web_app_close"}', "*");
      else return;
      event.preventDefault();
    };
    notice.appendChild(text);
    notice.appendChild(link);
    document.body.appendChild(notice);
    root.classList.add("too-old");
  };

  addEventListener("error", (event) => event.error instanceof SyntaxError && turnAway());
  // The two newest things that the pages cannot do without.
  const mixesColours = "CSS" in window && CSS.supports("color", "color-mix(in srgb, red, blue)");
  if (!mixesColours || !("timeout" in AbortSignal)) turnAway();
}
