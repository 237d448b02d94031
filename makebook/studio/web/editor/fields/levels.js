// How hard: one level, a climb from one level to another, or so many of each.

import { element } from "../../dom.js";
import { usualOf } from "./choice.js";
import { lineBox } from "./plain.js";
import {
  counted,
  findChoice,
  isFlat,
  isLine,
  isMap,
  itemsOf,
  numberOf,
  orNothing,
  textOf,
} from "./values.js";

const WAYS = { one: "One level", ramp: "Getting harder", counts: "So many of each" };
let made = 0;

/** Counts are a map, or a list of maps. Gives nothing for any other value. */
function countsOf(value) {
  const maps = [value].flat();
  return maps.length && maps.every(isMap) ? maps.flatMap(Object.entries) : undefined;
}

function segments(type, label, options, onPick) {
  const name = `levels-${++made}`;
  const inputs = options.map(({ value }) =>
    element("input", { type, name, value, className: "unseen", onchange: () => onPick(value) }),
  );
  const labels = options.map((option, at) => element("label", {}, inputs[at], option.label));
  const properties = { className: "field-segments", role: "group", "aria-label": label };
  function tick(values) {
    for (const input of inputs) input.checked = values.includes(input.value);
  }
  return { box: element("div", properties, labels), tick };
}

export function levels(field, link) {
  const all = field.choices.map(({ value }) => value);
  const levelOf = (word) => findChoice(field.choices, word)?.value;
  const labelOf = (level) => findChoice(field.choices, level).label.toLowerCase();
  const named = (value) => (countsOf(value)?.map(([word]) => word) ?? itemsOf(value)).map(levelOf);
  const held = () => named(link.value());
  let way = "one";

  const one = segments("radio", "Level", field.choices, link.set);
  const ramp = segments("checkbox", "Levels to climb through", field.choices, (level) => {
    const picked = all.filter((other) => held().includes(other) !== (other === level));
    const isFalling = all.indexOf(held()[0]) > all.indexOf(held().at(-1));
    link.set(orNothing(isFalling ? picked.reverse() : picked));
  });
  const reverse = element("button", { type: "button", className: "field-link field-add" });
  reverse.textContent = "Reverse the order";
  reverse.onclick = () => {
    const pairs = countsOf(link.value());
    link.set(pairs ? Object.fromEntries(pairs.reverse()) : held().reverse());
  };
  const boxes = new Map(all.map((level) => [level, countBox()]));
  const cells = field.choices.map(({ value, label }) =>
    element("label", {}, label, boxes.get(value)),
  );
  const counts = element("div", { className: "field-counts" }, cells);
  const summary = element("p", { className: "field-aside", role: "status" });
  const options = Object.entries(WAYS).map(([value, label]) => ({ value, label }));
  const ways = segments("radio", "How the levels are given", options, turnTo);
  ways.box.classList.add("field-ways");

  function countBox() {
    return lineBox({ placeholder: "0" }, typeCounts, { inputMode: "numeric" });
  }

  /** The file's own order of levels is kept, unless a new level joins them. */
  function typeCounts() {
    const filled = all.filter((level) => boxes.get(level).value.trim());
    const isSameSet = filled.every((level) => held().includes(level));
    const order = isSameSet ? held().filter((level) => filled.includes(level)) : filled;
    const pairs = order.map((level) => [level, numberOf(boxes.get(level).value)]);
    link.type(orNothing(Object.fromEntries(pairs)));
    summarise(link.value());
  }

  function turnTo(next) {
    way = next;
    const now = held();
    if (way === "counts") return show(countsOf(link.value()) && link.value());
    if (way === "one") return link.set(now[0]);
    if (now.length > 1) return link.set(now);
    const from = Math.max(0, Math.min(now.length ? all.indexOf(now[0]) : 1, all.length - 3));
    return link.set(all.slice(from, from + 3));
  }

  function describe(value) {
    const words = named(value).map(labelOf);
    if (way === "counts") {
      const total = countsOf(value)?.reduce((sum, [, count]) => sum + (Number(count) || 0), 0);
      const order = words.length > 1 ? `: ${words.join(", then ")}` : "";
      if (total) return `${counted(total, "puzzle")} in all${order}.`;
      return "Type how many puzzles of each level.";
    }
    if (words.length > 1) return `The puzzles go ${words.join(", then ")}.`;
    if (way === "ramp") return "Pick two or more levels.";
    return words.length ? "" : `If you pick none: ${usualOf(field)}`;
  }

  function summarise(value) {
    summary.textContent = describe(value);
    reverse.hidden = named(value).length < 2;
  }

  function show(value) {
    const [pairs, chosen] = [countsOf(value), named(value)];
    if (pairs) way = "counts";
    else if (chosen.length > 1) way = "ramp";
    else if (chosen.length && way === "counts") way = "one";
    ways.tick([way]);
    one.tick(chosen);
    ramp.tick(chosen);
    for (const [level, box] of boxes) box.value = textOf(pairs?.[chosen.indexOf(level)]?.[1]);
    for (const [name, box] of Object.entries({ one: one.box, ramp: ramp.box, counts })) {
      box.hidden = name !== way;
    }
    summarise(value);
  }

  function fits(value) {
    if (!(countsOf(value)?.every(([, count]) => isLine(count)) ?? isFlat(value))) return false;
    const chosen = named(value);
    return chosen.every(Boolean) && new Set(chosen).size === chosen.length;
  }

  const parts = [ways.box, one.box, ramp.box, counts, summary, reverse];
  return { element: element("div", { className: "field-stack" }, parts), fits, show };
}
