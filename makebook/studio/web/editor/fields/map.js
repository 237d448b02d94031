// Pairs of a key and its text, such as a phrase of ours and the user's own words for it.

import { element } from "../../dom.js";
import { lineBox } from "./plain.js";
import { findChoice, isLine, isMap, numberOf, orNothing, textOf } from "./values.js";

let made = 0;

export function map(field, link) {
  const suggestions = field.suggestions ?? [];
  const options = suggestions.map(({ value, label }) => new Option(label, value));
  const known = element("datalist", { id: `map-keys-${++made}` }, options);
  const rows = element("div", { className: "field-stack" });
  const add = element("button", { type: "button", className: "field-add" }, "Add a line");

  function save() {
    const pairs = [...rows.children]
      .map((row) => [...row.querySelectorAll("input")].map((box) => box.value))
      .filter(([key, text]) => key.trim() && text)
      .map(([key, text]) => [key.trim(), numberOf(text) ?? text]);
    const keys = pairs.map(([key]) => key);
    const twice = keys.find((key, at) => keys.indexOf(key) < at);
    if (twice) link.refuse([`“${twice}” is here twice. Remove one of them.`]);
    else link.type(orNothing(Object.fromEntries(pairs)));
  }

  function drawRow([key, text]) {
    const onKey = () => {
      explain();
      save();
    };
    const keyBox = lineBox({ placeholder: "What to change" }, onKey, {
      value: key,
      list: known.id,
      "aria-label": "What to change",
    });
    const box = lineBox({}, save, { value: textOf(text) });
    function explain() {
      const label = findChoice(suggestions, keyBox.value)?.label;
      box.placeholder = label ?? "Change it to";
      box.setAttribute("aria-label", `Change ${label ?? (keyBox.value || "it")} to`);
    }
    const remove = element("button", { type: "button", "aria-label": "Remove this line" }, "×");
    const row = element("div", { className: "field-row" }, keyBox, box, remove);
    remove.onclick = () => {
      row.remove();
      save();
      add.focus();
    };
    explain();
    return row;
  }

  add.onclick = () => rows.appendChild(drawRow(["", ""])).firstChild.focus();
  return {
    element: element("div", { className: "field-stack" }, rows, add, known),
    fits: (value) => isMap(value) && Object.values(value).every(isLine),
    show: (value = {}) => rows.replaceChildren(...Object.entries(value).map(drawRow)),
  };
}
