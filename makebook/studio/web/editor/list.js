// The sections of the book, or the parts of a mix: cards of which one at a time is open.

import { element } from "../dom.js";
import { tell } from "../state.js";
import { makeCard } from "./card.js";
import { letDrag } from "./dragging.js";
import { valueAt } from "./paths.js";
import { makeSection } from "./section.js";
import { pickKind, pickSection, sortOf } from "./sorts.js";
import { currentData, edit } from "./store.js";

export function makeList(forms, path) {
  const isMix = path.length > 1;
  const list = element("ol", { className: "cards" });
  const news = element("p", { className: "unseen", role: "status" });
  const label = isMix ? "Add a kind to the mix" : "Add a section";
  const adder = element("button", { className: "card-add", onclick: add }, label);
  let [cards, body, open, drawn] = [[], null, -1, ""];

  const itemsIn = (data) => [valueAt(data, path) ?? []].flat();

  /** Cards are made anew only when the list changes, so that typing is never disturbed. */
  function update(data) {
    const items = itemsIn(data);
    const shapes = items.map((item) => [sortOf(forms, item).name, Array.isArray(item?.mix)]);
    const shape = JSON.stringify([shapes, open]);
    if (shape !== drawn) {
      const hadFocus = list.contains(document.activeElement);
      draw(items);
      if (hadFocus) cards[open]?.head.focus();
    }
    drawn = shape;
    for (const card of cards) card.update(items);
    body?.update(data);
  }

  function draw(items) {
    const card = (item, place) => makeCard(forms, [...path, place], item, act.bind(null, place));
    cards = items.map(card);
    body = open in items ? makeSection(forms, [...path, open], items[open], makeList) : null;
    if (body) cards[open].element.append(body.element);
    cards[open]?.head.setAttribute("aria-expanded", true);
    list.replaceChildren(...cards.map((each) => each.element));
    letDrag(cards, move);
  }

  function openAt(place) {
    open = place;
    update(currentData());
    cards[place]?.element.scrollIntoView({ block: "nearest" });
  }

  function move(from, to, tool) {
    const order = [...cards.keys()];
    order.splice(to, 0, ...order.splice(from, 1));
    open = order.indexOf(open);
    news.textContent = `${cards[from].name()} is now number ${to + 1} of ${cards.length}.`;
    edit({ op: "move", path: [...path, from], to });
    cards[to].focus(tool);
  }

  function act(place, tool, focused = tool) {
    const name = cards[place].name();
    if (tool === "up" || tool === "down") move(place, place + (tool === "up" ? -1 : 1), focused);
    else if (tool === "toggle") {
      openAt(place === open ? -1 : place);
      cards[place].focus();
      if (open >= 0 && !isMix) tell("show-section", { section: place });
    } else {
      const isCopy = tool === "copy";
      if (open === place) open = isCopy ? place + 1 : -1;
      else if (open > place) open += isCopy ? 1 : -1;
      edit({ op: tool, path: [...path, place] });
      news.textContent = isCopy ? `${name} is copied.` : `${name} is removed. Undo brings it back.`;
      cards[Math.min(place + isCopy, cards.length - 1)].focus();
    }
  }

  async function add() {
    const kind = isMix && (await pickKind(forms, label));
    const value = isMix ? kind && { kind } : await pickSection(forms);
    if (!value) return;
    open = cards.length;
    edit({ op: "insert", path: [...path, open], value });
    cards[open].focus();
    cards[open].element.scrollIntoView({ block: "start" });
    if (!isMix) tell("show-section", { section: open });
  }

  function reveal(place) {
    if (!(place[path.length] in cards)) return;
    openAt(place[path.length]);
    body.reveal(place);
  }

  return { element: element("div", {}, list, adder, news), update, reveal };
}
