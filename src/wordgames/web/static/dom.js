// Building the page. Text only ever goes in as text.

const SVG = "http://www.w3.org/2000/svg";

export const byId = (id) => document.getElementById(id);
export const setup = JSON.parse(byId("setup").textContent);

/** The page's own sentences, in the language that it speaks now. */
export const wording = { ...setup.wording[document.documentElement.lang] };
export const fill = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => values[name]);

function dress(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node[name] = value;
    // The page's security policy forbids the attribute, so a style is an object.
    else if (name === "style") for (const rule of Object.entries(value)) node.style.setProperty(...rule);
    else if (value != null) node.setAttribute(name, value);
  }
  node.append(...present(children));
  return node;
}

/** Flattens a list of children, leaving out the gaps that `condition && child` makes. */
export const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

export const element = (tag, attributes, ...children) => dress(document.createElement(tag), attributes, children);
export const shape = (tag, attributes, ...children) => dress(document.createElementNS(SVG, tag), attributes, children);
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
