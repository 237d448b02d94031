// The pages of the book, with the means to move about in them.

import { element } from "../dom.js";
import { get, isStudio } from "../server.js";
import { hear } from "../state.js";
import { makeFooter } from "./footer.js";
import { listenForKeys } from "./keys.js";
import { makeNotices } from "./notices.js";
import { makePictures } from "./pictures.js";
import { makePlace } from "./place.js";
import { COVER, makeSheets } from "./sheets.js";
import { makeSpots } from "./spots.js";
import { makeToolbar } from "./toolbar.js";
import { makeZoom } from "./zoom.js";

const RETRY = 500; // ms

let awaited = null; // a section to show

export function mountViewer(pane) {
  const sheets = makeSheets();
  const waiting = element("p", { className: "waiting" });
  const scroller = element(
    "div",
    { id: "pages", tabIndex: 0, role: "group", "aria-label": "The book’s pages" },
    waiting,
    sheets.element,
  );
  const place = makePlace(scroller, sheets, look);
  const zoom = makeZoom(scroller, sheets, arrange);
  const toolbar = makeToolbar(place, zoom);
  const footer = makeFooter(pane);
  const pictures = makePictures();
  const spots = isStudio ? makeSpots() : null;
  pane.append(toolbar.element, makeNotices(), scroller, footer.element);
  listenForKeys(pane, place, zoom);

  let latest = null; // the server's state, which has no pages just after a restart
  let shown = null; // the state whose pages are up
  let outline = [];

  function arrange() {
    if (shown && scroller.clientWidth) {
      const before = scroller.scrollWidth;
      zoom.apply(shown);
      place.restore();
      if (scroller.scrollWidth !== before) place.centre();
    }
    look();
  }

  function look(isRushing = false) {
    const isServed = shown && latest.version === shown.version && !isRushing;
    const { visible, near } = isServed ? place.inView() : { visible: [], near: [] };
    pictures.want([...visible, ...near]);
    if (isServed) spots?.show(visible, shown.version);
    toolbar.showPlace();
  }

  function show(book, layout) {
    [shown, outline] = [book, layout?.outline ?? []];
    waiting.hidden = Boolean(book);
    sheets.show(book, layout?.stamps);
    toolbar.showBook(book, outline);
    footer.show(book);
    arrange();
  }

  async function catchUp() {
    const { version, pages } = latest;
    if (!pages || version === shown?.version) return;
    const layout = await get("/layout").catch(() => null);
    if (version !== latest.version) return;
    if (layout?.version === version) {
      show(latest, layout);
      if (awaited !== null) goToSection(awaited);
    } else setTimeout(catchUp, RETRY);
  }

  hear("book", (book) => {
    const isNew = book.version !== latest?.version || book.file !== latest?.file;
    latest = book;
    if (shown && book.file && book.file !== shown.file) {
      place.forget();
      show(null);
    }
    const isStuck = book.problems?.length && !book.building;
    waiting.textContent = isStuck
      ? "The pages will appear here once the problem above is put right."
      : "Making the pages…";
    if (isNew) catchUp();
    look();
  });
  hear("connection", () => look());
  hear("show-cover", () => place.go(COVER));
  hear("show-section", ({ section }) => goToSection(section));

  /** A section that was only just added is shown once it has pages. */
  function goToSection(section) {
    const start = outline.findIndex((entry) => entry.section === section);
    awaited = start < 0 ? section : null;
    if (start < 0) return;
    const { page, level } = outline[start];
    const next = outline.slice(start).find((it) => it.section !== section && it.level <= level);
    const isThere = place.page() >= page && place.page() < (next?.page ?? Infinity);
    if (!isThere) place.go(page);
  }

  show(null);
}
