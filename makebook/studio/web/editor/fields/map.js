// Pairs of a key and its text, such as a phrase of ours and the user's own words for it.

import { element } from "../../dom.js";
import { pickByPicture } from "./picker.js";
import { lineBox } from "./plain.js";
import { findChoice, isLine, isMap, numberOf, orNothing, textOf } from "./values.js";

export function map(field, link) {
  const suggestions = field.suggestions ?? [];
  const rows = element("div", { className: "field-stack" });
  const name = suggestions.length ? "Choose one to change…" : "Add a line";
  const add = element("button", { type: "button", className: "field-add" }, name);
  const boxesOf = (row) => [...row.querySelectorAll("input")];

  function save() {
    const pairs = [...rows.children]
      .map((row) => boxesOf(row).map((box) => box.value))
      .filter(([key, text]) => key.trim() && text)
      .map(([key, text]) => [key.trim(), numberOf(text) ?? text]);
    const keys = pairs.map(([key]) => key);
    const twice = keys.find((key, at) => keys.indexOf(key) < at);
    if (twice) link.refuse([`“${twice}” is here twice. Remove one of them.`]);
    else link.type(orNothing(Object.fromEntries(pairs)));
  }

  /** A key that we know is shown by its label. Any other can be typed, and so mended. */
  function drawRow([key, text]) {
    const label = findChoice(suggestions, key)?.label;
    const keyBox = lineBox({ placeholder: "What to change" }, save, {
      value: key,
      hidden: Boolean(label),
      "aria-label": "What to change",
    });
    const box = lineBox({ placeholder: label ?? "Change it to" }, save, {
      value: textOf(text),
      "aria-label": `Change ${label ?? (key || "it")} to`,
    });
    const remove = element("button", { type: "button" }, "×");
    remove.setAttribute("aria-label", `Remove ${label ?? "this line"}`);
    const above = label && element("p", { className: "field-aside" }, `In place of “${label}”`);
    const row = element(
      "div",
      {},
      above,
      element("div", { className: "field-row" }, keyBox, box, remove),
    );
    remove.onclick = () => {
      row.remove();
      save();
      add.focus();
    };
    return row;
  }

  add.onclick = async () => {
    const key = suggestions.length
      ? await pickByPicture({ title: field.label, choices: suggestions })
      : "";
    if (key === undefined) return;
    const there = [...rows.children].find((row) => boxesOf(row)[0].value === key);
    boxesOf(there ?? rows.appendChild(drawRow([key, ""])))[key ? 1 : 0].focus();
  };
  return {
    element: element("div", { className: "field-stack" }, rows, add),
    fits: (value) => isMap(value) && Object.values(value).every(isLine),
    show: (value = {}) => rows.replaceChildren(...Object.entries(value).map(drawRow)),
  };
}
