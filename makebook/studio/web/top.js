// The top bar, and which panes show under it.

import { byId } from "./dom.js";
import { isStudio } from "./server.js";
import { hear, tell } from "./state.js";

const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A narrow window has room for one pane; a wide one shows both, whichever is chosen. */
function choosePane(name) {
  document.body.dataset.pane = name;
  for (const button of byId("panes").children)
    button.setAttribute("aria-pressed", button.value === name);
}

function showBook(book) {
  byId("start").hidden = Boolean(book.file);
  for (const id of ["viewer", "about"]) byId(id).hidden = !book.file;
  for (const id of ["editor", "history", "build", "other-book", "panes"])
    byId(id).hidden = !(isStudio && book.file);
  document.title = book.title || book.file || "makebook";
  byId("title").textContent = document.title;
  const facts = [counted(book.pages, "page"), counted(book.puzzles, "puzzle"), `seed ${book.seed}`];
  byId("facts").textContent = book.pages ? facts.join(" · ") : "";
}

export function mountTop() {
  byId("other-book").onclick = () => tell("show-start");
  for (const button of byId("panes").children) button.onclick = () => choosePane(button.value);
  choosePane("viewer");
  hear("show-setting", () => choosePane("editor"));
  hear("book", showBook);
}
