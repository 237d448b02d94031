// A dialog in which one thing, or several in order, is picked by its picture.

import { element } from "../../dom.js";

const MANY = 12;
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function thumbnail(address, className) {
  const image = element("img", { className, alt: "", loading: "lazy", src: address });
  image.onerror = () => image.classList.add("field-missing");
  return image;
}

function drawTile(choice) {
  const picture = choice.picture && thumbnail(choice.picture, "picker-picture");
  const order = element("span", { className: "picker-order", "aria-hidden": "true" });
  const properties = { type: "button", className: "picker-tile", tabIndex: -1, title: choice.help };
  const tile = element("button", properties, picture, element("span", {}, choice.label), order);
  const words = folded([choice.label, choice.value, choice.group, choice.help].join(" "));
  return { choice, tile, order, words };
}

function drawGroups(entries) {
  const names = [...new Set(entries.map(({ choice }) => choice.group))];
  return names.map((name) => {
    const tiles = entries.filter(({ choice }) => choice.group === name).map(({ tile }) => tile);
    const grid = element("div", { className: "picker-grid" }, tiles);
    return element("section", {}, name && element("h3", {}, name), grid);
  });
}

/** Up and down go by where tiles lie, since groups end in short rows. */
function neighbour(tiles, from, key) {
  const at = tiles.indexOf(from);
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  const along = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: tiles.length - 1 };
  if (!step) return tiles[along[key]];
  const down = (tile) => (tile.offsetTop - from.offsetTop) * step;
  const across = (tile) => Math.abs(tile.offsetLeft - from.offsetLeft);
  const beyond = tiles.filter((tile) => down(tile) > 0);
  return beyond.sort((a, b) => down(a) - down(b) || across(a) - across(b))[0];
}

/**
 * Gives the value that was picked (a list, with `several`), or undefined if the dialog is left.
 * `choices` are {value, label, picture, group, help}; `chosen` is the value or values so far.
 */
export function pickByPicture({ title, choices, chosen = [], several = false }) {
  let picked = [chosen].flat();
  let result;
  const entries = choices.map(drawTile);
  const groups = drawGroups(entries);
  const none = element("p", { hidden: true, role: "status" }, "Nothing matches. Try another word.");
  const body = element("div", { className: "picker-body" }, groups, none);
  const search = element("input", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search",
  });
  search.hidden = choices.length <= MANY;
  const tally = element("span", { className: "field-aside", role: "status" });
  const cancel = element("button", { type: "button" }, "Cancel");
  const done = several && element("button", { type: "button", className: "primary" }, "Done");
  const dialog = element(
    "dialog",
    { className: search.hidden ? "picker" : "picker picker-long", "aria-label": title },
    element("header", {}, element("h2", {}, title), search),
    body,
    element("footer", {}, tally, cancel, done),
  );
  const shown = () => [...body.querySelectorAll(".picker-tile:not([hidden])")];

  function finish(value) {
    result = value;
    dialog.close();
  }

  function markPicked() {
    for (const { choice, tile, order } of entries) {
      const place = picked.indexOf(choice.value) + 1;
      tile.setAttribute(several ? "aria-pressed" : "aria-current", place > 0);
      order.textContent = place ? (several ? place : "✓") : "";
    }
    if (several) tally.textContent = `${picked.length} picked. They are used in this order.`;
  }

  function makeTabStop(stop) {
    for (const { tile } of entries) tile.tabIndex = tile === stop ? 0 : -1;
  }

  for (const { choice, tile } of entries) {
    tile.onfocus = () => makeTabStop(tile);
    tile.onclick = () => {
      if (!several) return finish(choice.value);
      const others = picked.filter((value) => value !== choice.value);
      picked = others.length < picked.length ? others : [...picked, choice.value];
      return markPicked();
    };
  }
  search.oninput = () => {
    const wanted = folded(search.value).split(/\s+/);
    for (const { tile, words } of entries) tile.hidden = !wanted.every((w) => words.includes(w));
    for (const group of groups) group.hidden = !group.querySelector(".picker-tile:not([hidden])");
    none.hidden = shown().length > 0;
    makeTabStop(shown()[0]);
  };
  search.onkeydown = (event) => {
    if (event.key !== "ArrowDown" && event.key !== "Enter") return;
    event.preventDefault();
    shown()[0]?.focus();
  };
  body.onkeydown = (event) => {
    const next = neighbour(shown(), event.target, event.key);
    if (next) event.preventDefault();
    next?.focus();
    if (/^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey) search.focus();
  };
  cancel.onclick = () => finish(undefined);
  if (done) done.onclick = () => finish(picked);

  markPicked();
  document.body.append(dialog);
  dialog.showModal();
  const current = entries.find(({ choice }) => picked.includes(choice.value))?.tile;
  makeTabStop(current ?? shown()[0]);
  (current ?? (search.hidden ? shown()[0] : search))?.focus();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(result);
    };
  });
}
