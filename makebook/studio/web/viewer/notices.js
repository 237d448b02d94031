// What the build is doing, and what it found wrong.

import { byId, element } from "../dom.js";
import { isStudio } from "../server.js";
import { hear, tell } from "../state.js";

const COMMAND = isStudio ? "studio" : "preview";
const STOPPED = `The ${COMMAND} has stopped. Run makebook ${COMMAND} again, and this page will carry on.`;

/** The figures change too fast to be read aloud. */
function progressBar({ label, done, total }) {
  const bar = element("progress", { max: total, value: done });
  const words = total > 1 ? `${label} ${done} of ${total}` : label;
  return element("span", { className: "progress", "aria-hidden": "true" }, total ? bar : "", words);
}

function settingLink({ path, message, file, line }, book) {
  const section = path?.[0] === "sections" && path.length > 1 ? `Section ${path[1] + 1}: ` : "";
  const isElsewhere = file && !file.endsWith(book.file);
  const where = isElsewhere ? `${file}${line ? `, line ${line}` : ""}: ` : section;
  if (!path?.length) return where + message;
  const onclick = () => tell("show-setting", { path });
  return element("button", { onclick, title: "Show this setting" }, where + message);
}

function makeList(id, label) {
  const list = element("ul", { id, "aria-label": label, "aria-live": "polite" });
  let last = "";
  function show(book, texts = [], details = []) {
    const now = JSON.stringify([texts, details]);
    if (now === last) return;
    last = now;
    const items = isStudio && details.length ? details.map((it) => settingLink(it, book)) : texts;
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
    problems.show(book, book.problems, book.faults);
    warnings.show(book, book.warnings, book.doubts);
    showStatus();
  });
  hear("connection", (next) => {
    isConnected = next;
    showStatus();
  });
  return element("div", { className: "notices" }, problems.list, warnings.list);
}
