// The books that are already in the folder.

import { element } from "../dom.js";

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export function makeShelf(books, openFile, open) {
  if (!books.length) return null;
  const fault = element("p", { className: "start-fault", role: "alert" });

  function entry({ file, title, changed }) {
    const when = file === openFile ? "open now" : DAY.format(changed * 1000);
    const onclick = () => open(file).catch((error) => fault.replaceChildren(error.message));
    const words = [element("b", {}, title), element("small", {}, `${file} · ${when}`)];
    return element("li", {}, element("button", { type: "button", onclick }, words));
  }

  return element(
    "section",
    { className: "start-books", "aria-labelledby": "start-books" },
    element("h3", { id: "start-books" }, "Carry on with a book of yours"),
    element("ul", {}, books.map(entry)),
    fault,
  );
}
