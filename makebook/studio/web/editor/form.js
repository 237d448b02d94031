// The fields of a group of keys: the common ones, and the rest behind "More options".

import { element } from "../dom.js";
import { makeField } from "./fields/field.js";
import { isBlank, isMap } from "./fields/values.js";
import { messagesOf, notesWithin } from "./notes.js";
import { isWithin, valueAt } from "./paths.js";
import { setValue } from "./store.js";

export function makeForm(fields, base = []) {
  const rows = fields.map((field) => {
    const path = [...base, ...field.path];
    const onChange = (value, how) => setValue(path, value, how);
    return { field, path, view: makeField(field, onChange) };
  });
  const isFolded = (row) => !row.field.common && rows.some(({ field }) => field.common);
  const [shown, folded] = [rows.filter((row) => !isFolded(row)), rows.filter(isFolded)];
  const views = (some) => some.map((row) => row.view.element);
  const inUse = element("span", { className: "editor-aside" });
  const summary = element("summary", {}, "More options", inUse);
  const more = element("details", { className: "more", hidden: !folded.length }, summary);
  more.append(...views(folded));
  let hadNotes = false;

  function update(data) {
    for (const { path, view } of rows) {
      const notes = notesWithin(path);
      const height = view.element.offsetHeight;
      view.show(valueAt(data, path));
      view.mark(messagesOf(notes, true), messagesOf(notes, false));
      const hasGrown = notes.length && view.element.offsetHeight > height;
      if (hasGrown && view.element.contains(document.activeElement))
        view.element.scrollIntoView({ block: "nearest" });
    }
    const used = folded.filter(({ path }) => !isBlank(valueAt(data, path)));
    inUse.textContent = used.map(({ field }) => field.label).join(", ");
    const hasNotes = folded.some(({ path }) => notesWithin(path).length);
    more.open ||= hasNotes && !hadNotes;
    hadNotes = hasNotes;
  }

  const rowAt = (place) => rows.find(({ path }) => isWithin(place, path));

  function reveal(place) {
    const row = rowAt(place);
    more.open ||= folded.includes(row);
    row?.view.focus();
    row?.view.element.scrollIntoView({ block: "center" });
  }

  const holds = (place) => Boolean(rowAt(place));
  return { element: element("div", {}, views(shown), more), update, holds, reveal };
}

function strayPaths(data, base, known) {
  const group = valueAt(data, base);
  const keys = Object.keys(isMap(group) ? group : {}).filter((key) => !key.startsWith("x_"));
  return keys.flatMap((key) => {
    const path = [...base, key];
    const inside = known.filter((each) => isWithin(each, path));
    if (inside.some((each) => each.length === path.length)) return [];
    const isGroup = inside.length && (isMap(group[key]) || isBlank(group[key]));
    return isGroup ? strayPaths(data, path, inside) : [path];
  });
}

/** Keys in the file that no field shows, such as a mistyped one. They can only be removed. */
export function makeStrays(base, known) {
  const list = element("div");
  const paths = known.map((path) => [...base, ...path]);
  let shown;
  function row(path) {
    const name = path.slice(base.length).join(".");
    const onclick = () => setValue(path, undefined);
    const remove = element("button", { onclick, "aria-label": `Remove ${name}` }, "Remove");
    return element("p", { className: "stray" }, `The file also has “${name}”.`, remove);
  }
  function update(data) {
    const strays = strayPaths(data, base, paths);
    if (shown !== JSON.stringify(strays)) list.replaceChildren(...strays.map(row));
    shown = JSON.stringify(strays);
  }
  return { element: list, update };
}
