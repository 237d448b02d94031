// Undo and redo, and whether all is saved.

import { element } from "../dom.js";
import { hear } from "../state.js";
import { isSaving, saved, step } from "./store.js";

export function mountHistory(place) {
  const button = (label, route, title) =>
    element("button", { title, disabled: true, onclick: () => step(route) }, label);
  const [undo, redo] = [button("Undo", "undo", "Ctrl+Z"), button("Redo", "redo", "Ctrl+Shift+Z")];
  const note = element("span", { id: "saved", className: "editor-aside" });
  place.append(note, undo, redo);
  hear("document", () => {
    undo.disabled = !(saved.canUndo || isSaving());
    redo.disabled = !saved.canRedo || isSaving();
    note.textContent = isSaving() ? "Saving…" : "Saved";
    note.title = `In ${saved.file}`;
  });
  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
    // A box outside the forms, such as the page box, keeps the browser's own undo.
    if (event.target.closest("dialog, #viewer input") || place.hidden) return;
    event.preventDefault();
    if (event.target.matches("input, textarea")) event.target.blur(); // so that it shows the result
    (key === "y" || event.shiftKey ? redo : undo).click();
  });
}
