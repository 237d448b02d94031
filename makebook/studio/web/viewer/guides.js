// The lines that show where a page is cut and folded, and what must be kept clear.

import { element } from "../dom.js";

const NAMES = {
  trim: "Trim",
  margin: "Margins",
  fold: "Folds",
  safe: "Safe area",
  barcode: "Barcode",
};

const guide = (kind) => element("div", { className: `guide ${kind}` });

const inset = ([width, height], top, right, bottom, left) =>
  [top / height, right / width, bottom / height, left / width]
    .map((share) => `${100 * share}%`)
    .join(" ");

export const pageGuides = () => [guide("trim"), guide("margin")];

/** All pages share four sets of measures, which the style sheet hands to their guides. */
export function placePageGuides(spreads, book, size) {
  const none = { top: 0, bottom: 0, inner: 0, outer: 0 };
  for (const [kind, margins] of Object.entries({ trim: none, margin: book })) {
    const [top, bottom] = [book.bleed + margins.top, book.bleed + margins.bottom];
    const [inner, outer] = [book.spineBleed + margins.inner, book.bleed + margins.outer];
    spreads.style.setProperty(`--right-${kind}`, inset(size, top, outer, bottom, inner));
    spreads.style.setProperty(`--left-${kind}`, inset(size, top, inner, bottom, outer));
  }
}

export const coverGuides = (guides, size) =>
  guides.map(({ kind, box: [left, top, right, bottom] }) => {
    const line = guide(kind);
    line.style.inset = inset(size, top, size[0] - right, size[1] - bottom, left);
    return line;
  });

export function legend(kinds) {
  const keys = Object.keys(NAMES)
    .filter((kind) => kinds.includes(kind))
    .map((kind) => element("span", { className: `key ${kind}` }, NAMES[kind]));
  return element("span", { className: "legend" }, keys);
}
