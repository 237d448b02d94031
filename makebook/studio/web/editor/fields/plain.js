// The widgets that are one box.

import { element } from "../../dom.js";
import { uploader } from "./upload.js";
import { isFlat, isLine, isScalar, linesOf, numberOf, switchOf, textOf } from "./values.js";

export function lineBox(field, onText, properties = {}) {
  const { placeholder } = field;
  const box = element("input", { type: "text", dir: "auto", placeholder, ...properties });
  box.autocomplete = "off";
  box.oninput = () => onText(box.value);
  return box;
}

export function textBox(field, onText, properties = {}) {
  const { placeholder } = field;
  const box = element("textarea", { rows: 3, dir: "auto", placeholder, ...properties });
  box.oninput = () => onText(box.value);
  return box;
}

function boxed(control, fits, written = textOf) {
  const show = (value) => {
    control.value = written(value);
  };
  return { element: control, control, fits, show };
}

export function line(field, link) {
  const box = lineBox(field, (typed) => link.type(typed || undefined));
  return boxed(box, isLine);
}

export function text(field, link) {
  const box = textBox(field, (typed) => link.type(typed || undefined));
  return boxed(box, isScalar);
}

/** A text box, because a number box would hide a value such as "ten" or "12pt". */
export function number(field, link) {
  const { min = 0, max = Infinity } = field;
  const box = lineBox(field, (typed) => link.type(numberOf(typed)), { inputMode: "decimal" });
  box.onkeydown = (event) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const next = Number(box.value || Number(field.placeholder) || 0) + step;
    if (Number.isNaN(next)) return;
    event.preventDefault();
    box.value = Math.min(max, Math.max(min, Number(next.toFixed(3))));
    box.oninput();
  };
  const range = Number.isFinite(max) && `${min} to ${max.toLocaleString("en")}`;
  const hint = range && element("span", { className: "field-aside" }, range);
  return { ...boxed(box, isLine), element: element("div", { className: "field-row" }, box, hint) };
}

export function toggle(field, link) {
  const control = element("input", { type: "checkbox", role: "switch" });
  control.onchange = () => link.set(control.checked);
  return {
    element: control,
    control,
    fits: (value) => isScalar(value) && switchOf(value) !== undefined,
    show(value) {
      control.checked = switchOf(value ?? field.default) ?? false;
    },
  };
}

/** One line is saved without brackets, so that "1, 20" or "none" keeps its meaning. */
export function list(field, link) {
  const listed = (lines) => (lines.length > 1 ? lines : lines[0]);
  const box = textBox(field, (typed) => link.type(listed(linesOf(typed))), { rows: 2 });
  const add = (value) => link.set(listed([...new Set([...linesOf(box.value), value])]));
  const below = field.upload
    ? uploader(field, link, add, { several: true })
    : element("p", { className: "field-aside" }, "One on each line.");
  const written = (value) => [value].flat().map(textOf).join("\n");
  return { ...boxed(box, isFlat, written), element: element("div", {}, box, below) };
}

const UNFINISHED =
  "This is not saved yet. Close each bracket, and put words in double quotes: " +
  '["one", "two"] or {"top": 1}.';

export function raw(field, link) {
  function read(typed) {
    if (!/^\s*[[{"]/.test(typed)) return link.type(numberOf(typed));
    let value;
    try {
      value = JSON.parse(typed);
    } catch {
      return link.refuse([UNFINISHED]);
    }
    return link.type(value);
  }
  function written(value) {
    if (isScalar(value) && !/^\s*[[{"]/.test(textOf(value))) return textOf(value);
    return JSON.stringify(value, null, 1).replace(/\n */g, " ");
  }
  const box = textBox(field, read, { rows: 1, className: "field-raw", spellcheck: false });
  return boxed(box, () => true, written);
}
