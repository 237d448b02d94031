// One setting: its label, help and messages, around the widget of its control.
//
// A widget is made by `(field, link)` and is `{element, control, fits(value), show(value)}`.
// `control` takes the label and the focus. Without one, the widget is a labelled group.
// It calls `link.set(value)` for a finished choice, and is then shown that value;
// `link.type(value)` for a keystroke; and `link.refuse(messages)` for what cannot be saved.

import { element } from "../../dom.js";
import { tell } from "../../state.js";
import { choice } from "./choice.js";
import { choices } from "./choices.js";
import { colour } from "./colour.js";
import { file, files } from "./file.js";
import { leaves } from "./leaves.js";
import { levels } from "./levels.js";
import { map } from "./map.js";
import { names } from "./names.js";
import { inParts } from "./parts.js";
import { line, list, number, raw, text, toggle } from "./plain.js";
import { isBlank, isScalar, same } from "./values.js";
import { words } from "./words.js";

const TYPED = { line, text, number, list, words, names, map, raw };
const WIDGETS = { ...TYPED, switch: toggle, choice, choices, levels, colour, file, files };
let made = 0;

function drawFrame(field, id) {
  const label = element("label", { id: `${id}-label` }, field.label);
  const reset = element(
    "button",
    { type: "button", className: "field-link", hidden: true, "aria-label": `Reset ${field.label}` },
    "Reset",
  );
  reset.title = field.placeholder ? `Back to: ${field.placeholder}` : "Back to the usual setting";
  const body = element("div", { className: "field-body" });
  const notes = element("div", { id: `${id}-notes`, "aria-live": "polite" });
  const help = element("p", { id: `${id}-help`, className: "field-help" }, field.help);
  const head = element("div", { className: "field-head" }, label, reset);
  const root = element("div", { className: "field" }, head, body, notes, help);
  root.dataset.control = field.control;
  return { root, label, reset, body, notes };
}

export function makeField(field, onChange) {
  const id = `field-${++made}`;
  const { root, label, reset, body, notes } = drawFrame(field, id);
  const messages = { refusals: [], faults: [], doubts: [] };
  let current;
  let isAhead = false; // the box holds typing that the document has not yet given back
  let widget;
  const fallbacks = new Map();

  const link = {
    root,
    value: () => current,
    set(value) {
      draw(value);
      onChange(value, { typing: false });
    },
    type(value) {
      hold(value);
      isAhead = true;
      onChange(value, { typing: true });
    },
    refuse(refusals) {
      isAhead ||= widget !== own || field.control === "raw";
      say({ refusals });
    },
  };
  const plain = WIDGETS[field.control] ?? raw;
  const own = field.parts ? inParts(field, link, plain, makeField) : plain(field, link);
  const target = () => widget.control ?? widget.element;

  function say(news) {
    const before = JSON.stringify(messages);
    Object.assign(messages, news);
    const faults = [...messages.refusals, ...messages.faults];
    target().setAttribute("aria-invalid", faults.length > 0);
    root.classList.toggle("field-faulty", faults.length > 0);
    if (JSON.stringify(messages) === before) return; // or a screen reader would repeat them
    const note = (className) => (message) => element("p", { className }, message);
    notes.replaceChildren(
      ...faults.map(note("field-fault")),
      ...messages.doubts.map(note("field-doubt")),
    );
  }

  function hold(value) {
    current = value;
    reset.hidden = isBlank(value) || Boolean(field.required);
    say({ refusals: [] });
  }

  function mount(next) {
    widget = next;
    body.replaceChildren(widget.element);
    target().id = label.htmlFor = id;
    target().setAttribute("aria-describedby", `${id}-notes ${id}-help`);
    if (widget.control) return;
    target().setAttribute("role", "group");
    target().setAttribute("aria-labelledby", label.id);
  }

  function widgetFor(value) {
    if (isBlank(value) || own.fits(value)) return own;
    const make = isScalar(value) ? text : leaves;
    if (!fallbacks.has(make)) fallbacks.set(make, make(field, link));
    return fallbacks.get(make);
  }

  function draw(value) {
    if (widget !== widgetFor(value)) mount(widgetFor(value));
    isAhead = false;
    hold(value);
    widget.show(isBlank(value) ? undefined : value);
  }

  function show(value) {
    const isTyping = isAhead && body.contains(document.activeElement) && document.hasFocus();
    if (same(value, current)) isAhead &&= messages.refusals.length > 0;
    else if (!isTyping) draw(value);
  }

  function focus() {
    const first = (selector) => body.querySelector(selector);
    const picked = field.parts ? first(".field-parts input") : first("input:checked");
    const candidates = [widget.control, picked, first("input, select, button")];
    candidates.find((each) => each?.offsetParent)?.focus();
  }

  reset.onclick = () => {
    link.set(undefined);
    focus();
  };
  body.addEventListener("focusout", () => isAhead && tell("save-now"));
  draw(undefined);
  const mark = (faults = [], doubts = []) => say({ faults, doubts });
  return { element: root, show, mark, focus };
}
