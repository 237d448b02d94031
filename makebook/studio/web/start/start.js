// The first screen. Over an open book, it is a dialog that fills the window.

import { element } from "../dom.js";
import { get, post } from "../server.js";
import { book, hear, tell } from "../state.js";
import { makeChooser } from "./chooser.js";
import { makeShelf } from "./shelf.js";

export function mountStart(place) {
  const over = element("dialog", { className: "start-over", "aria-label": "Choose a book" });
  document.body.append(over);
  over.addEventListener("close", () => over.replaceChildren());
  let file; // of the open book: null for none, and undefined until the server has said

  async function ask(path, content) {
    const answer = await post(path, content);
    if (answer.file === file) over.close();
    if (answer.first?.length) tell("started", answer);
  }

  async function fill(holder) {
    const leave = { type: "button", className: "start-back", onclick: () => over.close() };
    const back = holder === over && element("button", leave, "← Back to your book");
    const screen = await get("/api/gallery").then(
      (offers) => [
        makeShelf(offers.books, file, (name) => ask("/api/open", { file: name })),
        makeChooser(offers, (choice) => ask("/api/start", choice)),
      ],
      () => element("p", { className: "start-fault", role: "alert" }, UNREACHED),
    );
    holder.replaceChildren(element("div", { className: "start" }, welcome(back), screen));
  }

  function follow(state) {
    if (state.file === file) return;
    file = state.file;
    over.close();
    if (file) place.replaceChildren();
    else fill(place);
  }

  hear("book", follow);
  if (book) follow(book);
  hear("connection", (isConnected) => isConnected && file === null && fill(place));
  hear("show-start", async () => {
    if (!file || over.open) return;
    tell("save-now");
    await fill(over);
    over.showModal();
  });
}

const UNREACHED = "The studio does not answer. Start it again, and reload this page.";

function welcome(back) {
  const promise = "Three choices give you a finished book, with every answer checked. ";
  return element(
    "header",
    { className: "start-welcome" },
    back,
    element("h2", {}, "Make a puzzle book"),
    element("p", {}, promise, "You can change anything afterwards."),
  );
}
