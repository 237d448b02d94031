// Problems and warnings, sorted to the places that they are about.

import { element } from "../dom.js";
import { book, tell } from "../state.js";
import { explained } from "./explaining.js";
import { isWithin } from "./paths.js";

let every = [];

export function readNotes() {
  const tagged = (notes = [], isFault = false) =>
    notes.map((note) => ({ ...explained(note), isFault }));
  const [problems, warnings] = [tagged(book?.faults, true), tagged(book?.doubts)];
  every = [...problems, ...warnings];
  tell("notes", { problems, warnings });
}

/** Those at this place or inside it, as {path, where, message, isFault}. */
export const notesWithin = (path) => every.filter((note) => isWithin(note.path, path));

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
