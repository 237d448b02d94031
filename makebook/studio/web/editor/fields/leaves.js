// A list or a group that was written in a text editor, in a way that its own widget cannot show.
// Each value in it gets a box, so that it can be read and changed without brackets or quotes.

import { element } from "../../dom.js";
import { applied } from "../paths.js";
import { lineBox, textBox } from "./plain.js";
import { isLine, isScalar, numberOf, textOf } from "./values.js";

function leavesOf(value, path = []) {
  if (isScalar(value)) return [{ path, value }];
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return entries.flatMap(([step, item]) => leavesOf(item, [...path, step]));
}

const nameOf = (path) =>
  path.map((step) => (typeof step === "number" ? step + 1 : step)).join(" › ");

export function leaves(field, link) {
  const rows = element("div", { className: "field-stack" });
  const aside = element(
    "p",
    { className: "field-aside" },
    "As it is in the book’s file. Reset it to start afresh.",
  );
  function drawRow({ path, value }) {
    const save = (typed) =>
      link.type(applied(link.value(), { op: "set", path, value: numberOf(typed) ?? "" }));
    const box = (isLine(value) ? lineBox : textBox)({}, save, { value: textOf(value) });
    box.setAttribute("aria-label", `${field.label}: ${nameOf(path)}`);
    const name = element("span", { className: "field-aside" }, nameOf(path));
    return element("label", { className: "field-row field-leaf" }, name, box);
  }
  return {
    element: element("div", { className: "field-stack" }, rows, aside),
    show: (value) => rows.replaceChildren(...leavesOf(value).map(drawRow)),
  };
}
