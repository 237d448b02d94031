// What the build is doing, and what it found wrong.

import { byId, element } from "../dom.js";
import { isStudio } from "../server.js";
import { settingLink } from "../setting-link.js";
import { hear } from "../state.js";

const COMMAND = isStudio ? "studio" : "preview";
const STOPPED = `The ${COMMAND} has stopped. Run makebook ${COMMAND} again, and this page will carry on.`;

/** The figures change too fast to be read aloud. */
function progressBar({ label, done, total }) {
  const bar = element("progress", { max: total, value: done });
  const words = total > 1 ? `${label} ${done} of ${total}` : label;
  return element("span", { className: "progress", "aria-hidden": "true" }, total ? bar : "", words);
}

function makeList(id, label) {
  const list = element("ul", { id, "aria-label": label, "aria-live": "polite" });
  let last = "";
  function show(notes = []) {
    const now = JSON.stringify(notes);
    if (now === last) return;
    last = now;
    const items = isStudio ? notes.map(settingLink) : notes;
    list.replaceChildren(...items.map((item) => element("li", {}, item)));
  }
  return { list, show };
}

export function makeNotices() {
  const [problems, warnings] = [makeList("problems", "Problems"), makeList("warnings", "Warnings")];
  const [words, progress] = [element("span"), element("span")];
  byId("status").append(words, progress);
  let [book, isConnected] = [{}, true];

  function showStatus() {
    const stale = book.problems?.length && book.pages ? "Showing the last good pages" : "";
    const text = isConnected ? (book.building ? "Building…" : stale) : STOPPED;
    if (words.textContent !== text) words.textContent = text;
    const isCounting = isConnected && book.building && book.progress;
    progress.replaceChildren(isCounting ? progressBar(book.progress) : "");
  }

  hear("book", (next) => {
    book = next;
    showStatus();
  });
  // The preview's reader edits the file, and wants its lines; the studio's editor rewords them.
  hear(isStudio ? "notes" : "book", (found) => {
    problems.show(found.problems);
    warnings.show(found.warnings);
  });
  hear("connection", (next) => {
    isConnected = next;
    showStatus();
  });
  return element("div", { className: "notices" }, problems.list, warnings.list);
}
