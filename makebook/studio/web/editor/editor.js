// The panel of settings. Its tabs and fields all come from the server's description of the models.

import { element } from "../dom.js";
import { get } from "../server.js";
import { hear, tell } from "../state.js";
import { makeBanner } from "./banner.js";
import { explainBy } from "./explaining.js";
import { makeForm, makeStrays } from "./form.js";
import { mountHistory } from "./history.js";
import { makeList } from "./list.js";
import { makeNoteList, notesWithin, readNotes } from "./notes.js";
import { isWithin } from "./paths.js";
import { currentData, followFile, saved } from "./store.js";
import { makeTabs } from "./tabs.js";

const SECTIONS = ["sections"];

function pagesOf(forms) {
  const inSection = (path) => isWithin(path, SECTIONS) && path.length > 1;
  const puzzles = { label: "Puzzles", holds: inSection, make: () => makeList(forms, SECTIONS) };
  const groups = forms.book.map(({ label, fields }) => ({
    label,
    isOfCover: fields.every(({ path }) => path[0] === "cover"),
    holds: (place) => fields.some(({ path }) => isWithin(place, path)),
    isAbout: (group) => fields.some(({ path }) => isWithin(path, group)),
    make: () => makeForm(fields),
  }));
  const notesOf = (page) => () => notesWithin([]).filter(({ path }) => page.holds(path));
  return [puzzles, ...groups].map((page) => ({ ...page, notes: notesOf(page) }));
}

function makePanel(forms) {
  const pages = pagesOf(forms);
  const tabs = makeTabs(pages, (page) => {
    if (page.isOfCover) tell("show-cover");
    update();
  });
  const notes = makeNoteList();
  const known = forms.book.flatMap(({ fields }) => fields.map(({ path }) => path));
  const strays = makeStrays([], [SECTIONS, ...known]);
  const content = element("fieldset", {}, notes.element, strays.element, tabs.panel);
  const pageOf = (path) => pages.findIndex((page) => page.holds(path));

  function update() {
    const data = currentData();
    content.disabled = !data;
    if (!data) return;
    tabs.update(data);
    strays.update(data);
    notes.show(notesWithin([]).filter(({ path, isFault }) => isFault && pageOf(path) < 0));
  }

  function reveal(path) {
    const place = pages.findIndex((page) => page.holds(path) || page.isAbout?.(path));
    if (currentData()) tabs.choose(Math.max(place, 0)).reveal(path);
  }

  tabs.choose(0);
  return { file: saved.file, row: tabs.row, content, update, reveal };
}

export function mountEditor(place, historyPlace) {
  const banner = makeBanner();
  let [forms, panel, asking, started] = [null, null, null, null];

  async function update() {
    if (!saved.file) return;
    if (!forms) {
      asking ??= get("/api/forms").catch(() => null);
      [forms, asking] = [await asking, null];
      if (!forms) return;
      explainBy(forms);
    }
    readNotes();
    if (panel?.file !== saved.file) {
      panel = makePanel(forms);
      const top = element("div", { className: "editor-top" }, panel.row, banner);
      place.replaceChildren(top, panel.content);
    }
    panel.update();
    if (started?.file === saved.file) showFirst();
  }

  /** A starter's samples are selected, so that what is pasted replaces them. */
  function showFirst() {
    const path = started.first;
    started = null;
    tell("show-setting", { path });
    document.activeElement.select?.();
  }

  mountHistory(historyPlace);
  followFile();
  hear("document", update);
  hear("book", update);
  hear("started", (answer) => {
    started = answer;
    update();
  });
  hear("show-setting", ({ path }) => panel?.reveal(path));
  hear("puzzle-chosen", ({ section }) => panel?.reveal([...SECTIONS, section]));
}
