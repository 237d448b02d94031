// Problems and warnings, sorted to the places that they are about.

import { element } from "../dom.js";
import { book } from "../state.js";
import { isWithin } from "./paths.js";

/** Those at this place or inside it, as {path, message, isFault}. */
export function notesWithin(path) {
  const tagged = (notes, isFault) =>
    (notes ?? []).map((note) => ({ ...note, path: note.path ?? [], isFault }));
  const every = [...tagged(book?.faults, true), ...tagged(book?.doubts, false)];
  return every.filter((note) => isWithin(note.path, path));
}

export const messagesOf = (notes, isFault) =>
  notes.filter((note) => note.isFault === isFault).map((note) => note.message);

/** For the notes that belong to no field. */
export function makeNoteList() {
  const list = element("div", { className: "editor-notes", "aria-live": "polite" });
  function show(notes) {
    if (list.textContent === notes.map((note) => note.message).join("")) return;
    const line = ({ isFault, message }) =>
      element("p", { className: isFault ? "field-fault" : "field-doubt" }, message);
    list.replaceChildren(...notes.map(line));
  }
  return { element: list, show };
}

/** How many a closed card or a tab holds. */
export function makeTally() {
  const tally = element("span", { hidden: true });
  function show(notes) {
    const faults = messagesOf(notes, true).length;
    const count = faults || notes.length;
    const noun = `${faults ? "problem" : "warning"}${count === 1 ? "" : "s"}`;
    tally.hidden = !count;
    tally.className = faults ? "tally tally-bad" : "tally";
    tally.replaceChildren(String(count), element("span", { className: "unseen" }, ` ${noun}`));
  }
  return { element: tally, show };
}
