// The page box, the list of sections and the zoom.

import { element } from "../dom.js";
import { COVER } from "./sheets.js";

const INDENT = "\u2003";

const sign = (text, title, onclick) =>
  element("button", { className: "sign", title, "aria-label": title, onclick }, text);
const group = (...children) => element("div", { className: "tools" }, children);

export function makeToolbar(place, zoom) {
  let [entries, pages, lastPage] = [[], 0, null];
  const box = element("input", { id: "page-box", inputMode: "numeric", autocomplete: "off" });
  const total = element("span", { className: "quiet" });
  const sections = element("select", { id: "sections", "aria-label": "Go to section" });
  const percent = element("span", { id: "zoom" });
  const fits = ["width", "page"].map((value) =>
    element("button", { value, onclick: () => zoom.choose(value) }, `Fit ${value}`),
  );
  const bar = element(
    "fieldset",
    { className: "toolbar", "aria-label": "Move and zoom" },
    group(
      sign("‹", "Previous page", () => place.turn(-1)),
      element("label", { for: box.id }, "Page"),
      box,
      total,
      sign("›", "Next page", () => place.turn(1)),
    ),
    sections,
    group(
      sign("−", "Zoom out", () => zoom.step(-1)),
      percent,
      sign("+", "Zoom in", () => zoom.step(1)),
      ...fits,
    ),
  );

  function goToTyped() {
    const typed = box.value.trim().toLowerCase();
    lastPage = null;
    if (/^\d+$/.test(typed)) place.go(Math.max(1, Number(typed)));
    else if (typed === "cover") place.go(COVER);
    else showPlace();
  }

  box.onfocus = () => box.select();
  box.onchange = goToTyped;
  box.onkeydown = ({ key }) => {
    if (key !== "Enter") return;
    goToTyped();
    box.select();
  };
  sections.onchange = () => place.go(Number(sections.value));

  function showBook(book, outline) {
    pages = book?.pages ?? 0;
    bar.disabled = !book;
    total.textContent = book ? `of ${pages}` : "";
    const next = [
      ...(book?.cover ? [{ title: "Cover", page: COVER }] : []),
      ...(book && outline[0]?.page !== 1 ? [{ title: "First page", page: 1 }] : []),
      ...outline,
    ];
    if (JSON.stringify(next) === JSON.stringify(entries)) return;
    entries = next;
    const option = ({ title, page, level = 0 }) =>
      new Option(INDENT.repeat(level) + title + (page === COVER ? "" : ` · ${page}`), page);
    sections.replaceChildren(...entries.map(option));
  }

  function showPlace() {
    const page = place.page();
    // Only a move may overwrite what is being typed.
    if (page !== lastPage) box.value = page === COVER ? "Cover" : (page ?? "");
    lastPage = page;
    // A lesson inside a section does not end it.
    const isHere = (entry) => entry.page === page || (entry.page < page && !entry.level);
    const start = entries.findLast(isHere)?.page;
    if (sections.value !== `${start}`) sections.value = start;
    percent.textContent = pages ? `${Math.round(zoom.percent())}%` : "";
    for (const fit of fits) fit.setAttribute("aria-pressed", fit.value === zoom.choice());
  }

  return { element: bar, showBook, showPlace };
}
