// Makes the puzzles in view into buttons: choosing one opens its section, and offers another.

import { element } from "../dom.js";
import { get } from "../server.js";
import { tell } from "../state.js";
import { COVER } from "./sheets.js";

export function makeSpots() {
  const layers = new Map(); // by sheet
  let chosen = null; // the name of a spot

  function choose(name) {
    chosen = name;
    for (const { node } of layers.values()) {
      for (const spot of node.children) {
        spot.classList.toggle("chosen", spot.dataset.name === chosen);
        spot.firstChild.setAttribute("aria-pressed", spot.dataset.name === chosen);
      }
    }
  }

  function makeSpot(sheet, { number, section, answer, redoable, box }, index) {
    const name = `${sheet.number}/${index}`;
    const pick = element("button", {
      className: "pick",
      "aria-label": `${answer ? "Answer" : "Puzzle"} ${number}`,
      onclick() {
        choose(name);
        tell("puzzle-chosen", { number, section });
      },
    });
    const onclick = () => tell("another", { number });
    const offer = redoable
      ? element("button", { className: "offer primary", onclick }, "Another one")
      : element("span", { className: "offer" }, "This puzzle cannot be drawn again");
    const spot = element("div", { className: "spot", "data-name": name }, pick, offer);
    const [left, top, right, bottom] = box;
    spot.style.inset = [top, 1 - right, 1 - bottom, left].map((it) => `${100 * it}%`).join(" ");
    return spot;
  }

  async function fill(sheet, layer, version) {
    layer.version = version;
    const reply = await get(`${sheet.path}.json`).catch(() => null);
    if (layer.version !== version) return;
    if (!reply) layer.version = null;
    if (!reply || JSON.stringify(reply) === layer.text) return;
    layer.text = JSON.stringify(reply);
    const buttons = () => [...layer.node.querySelectorAll("button")];
    const focused = buttons().indexOf(document.activeElement);
    layer.node.replaceChildren(...reply.puzzles.map((it, index) => makeSpot(sheet, it, index)));
    choose(chosen);
    buttons()[focused]?.focus({ preventScroll: true });
  }

  function show(visible, version) {
    for (const [sheet, { node }] of layers) {
      if (visible.includes(sheet)) continue;
      if (node.contains(document.activeElement)) node.closest("#pages").focus();
      node.remove();
      layers.delete(sheet);
    }
    for (const sheet of visible.filter(({ number }) => number !== COVER)) {
      if (!layers.has(sheet)) layers.set(sheet, { node: sheet.paper.appendChild(element("div")) });
      if (layers.get(sheet).version !== version) fill(sheet, layers.get(sheet), version);
    }
  }

  addEventListener("keydown", ({ key }) => key === "Escape" && choose(null));
  addEventListener("click", ({ target }) => {
    if (target.closest("#pages") && !target.closest(".spot")) choose(null);
  });
  return { show };
}
