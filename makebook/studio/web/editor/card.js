// One section in the list: its picture and summary, and buttons to move, copy and remove it.

import { element } from "../dom.js";
import { thumbnail } from "./fields/picker.js";
import { textOf } from "./fields/values.js";
import { makeTally, notesWithin } from "./notes.js";
import { sortOf, summaryOf } from "./sorts.js";

const TOOLS = {
  up: ["↑", (name) => `Move ${name} up`],
  down: ["↓", (name) => `Move ${name} down`],
  copy: ["Copy", (name) => `Copy ${name}`],
  remove: ["Remove", (name) => `Remove ${name}`],
};

/** `act` is told "toggle", or the name of a tool. */
export function makeCard(forms, path, section, act) {
  const sort = sortOf(forms, section);
  const [title, summary] = [element("strong"), element("span", { className: "editor-aside" })];
  const tally = makeTally();
  const words = element("span", { className: "card-words" }, title, summary);
  const head = element(
    "button",
    { className: "card-head", onclick: () => act("toggle"), "aria-expanded": false },
    thumbnail(sort.picture, "card-picture"),
    words,
    tally.element,
  );
  const buttons = { head };
  for (const [tool, [sign]] of Object.entries(TOOLS))
    buttons[tool] = element(
      "button",
      { className: `card-${tool}`, onclick: () => act(tool) },
      sign,
    );
  head.onkeydown = (event) => {
    const tool = event.altKey && { ArrowUp: "up", ArrowDown: "down" }[event.key];
    if (!tool) return;
    event.preventDefault();
    if (!buttons[tool].disabled) act(tool, "head");
  };
  const [arrows, others] = [
    element("span", { className: "card-arrows" }, buttons.up, buttons.down),
    element("span", { className: "card-tools" }, buttons.copy, buttons.remove),
  ];
  const top = element("div", { className: "card-top", draggable: true }, head, others, arrows);
  const root = element("li", { className: "card" }, top);

  function update(list) {
    const [place, keys] = [path.at(-1), list[path.at(-1)]];
    title.textContent = textOf(keys?.title) || sort.label;
    summary.textContent = summaryOf(forms, keys);
    tally.show(notesWithin(path));
    for (const [tool, [, label]] of Object.entries(TOOLS)) {
      buttons[tool].title = label(title.textContent);
      buttons[tool].setAttribute("aria-label", buttons[tool].title);
    }
    buttons.up.disabled = place === 0;
    buttons.down.disabled = place === list.length - 1;
    buttons.remove.disabled = list.length === 1;
  }

  const focus = (tool = "head") => (buttons[tool].disabled ? head : buttons[tool]).focus();
  return { element: root, top, head, update, focus, name: () => title.textContent };
}
