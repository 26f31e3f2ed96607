// Light or dark, and Telegram's colours where it gives them.

const root = document.documentElement;
const system = matchMedia("(prefers-color-scheme: dark)");
// The least contrast at which small text is easy to read (WCAG AA).
const READABLE = 4.5;

let worn = {};

const channels = (hex) => hex.match(/\w\w/g).map((it) => parseInt(it, 16));

function luminance(colour) {
  const [r, g, b] = colour.map((it) => (it <= 10 ? it / 3294.6 : ((it / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function contrast(...colours) {
  const [darker, lighter] = colours.map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

const isDark = (colour) => contrast(colour, [255, 255, 255]) > contrast(colour, [0, 0, 0]);

/** Telegram's own blue is too pale for white text, so a button's colour is shaded until its label reads. */
function readable(colour, label) {
  const lighter = (it) => it + (255 - it) * 0.04;
  // The weaker channels fall faster, which keeps the colour vivid.
  const darker = (it) => it * 0.98 - (Math.max(...colour) - it) * 0.03;
  for (let step = 0; step < 40 && contrast(colour, label) < READABLE; step += 1) {
    colour = colour.map(isDark(label) ? lighter : darker).map((it) => Math.max(0, Math.floor(it)));
  }
  return colour;
}

/** Takes Telegram's theme, in which any colour may be missing. */
export function wear(theme = worn) {
  worn = theme;
  const given = (name) => (/^#[\da-f]{6}$/i.test(theme[name]) ? channels(theme[name]) : null);
  const [bg, text, button, label] = ["bg_color", "text_color", "button_color", "button_text_color"].map(given);
  const dark = bg ? isDark(bg) : system.matches;
  root.classList.toggle("dark", dark);
  root.classList.toggle("light", !dark);
  const colours = {
    "--bg": bg,
    "--text": text,
    "--accent": button && label && readable(button, label),
    "--on-accent": button && label,
  };
  for (const [name, colour] of Object.entries(colours)) root.style.setProperty(name, colour ? `rgb(${colour})` : "");
}

system.onchange = () => wear();
