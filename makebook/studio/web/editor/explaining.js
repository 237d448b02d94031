// A problem or a warning from the server, as the forms would put it.

import { textOf } from "./fields/values.js";
import { isWithin, valueAt } from "./paths.js";
import { phrased } from "./phrasing.js";
import { sortOf } from "./sorts.js";
import { saved } from "./store.js";

let forms = null;

export function explainBy(described) {
  forms = described;
}

/** The section that a path leads into, and then the part of its mix. */
function sectionsOn(path) {
  if (path[0] !== "sections") return [];
  const ends = [2, ...(path[2] === "mix" ? [4] : [])];
  return ends
    .filter((end) => typeof path[end - 1] === "number")
    .map((end) => {
      const keys = valueAt(saved.data, path.slice(0, end));
      const { label, fields } = sortOf(forms, keys);
      const name = textOf(keys?.title) || label;
      return { end, fields, name: end === 2 ? `Section ${path[1] + 1} (${name})` : name };
    });
}

/** The first of the book's settings that a message speaks of. */
function firstNamed(message, fieldOf) {
  let first;
  phrased(message, undefined, (key) => {
    first ??= fieldOf(key);
  });
  return first;
}

/** Gives {path, where, message}. A note may be bare text. */
export function explained(note) {
  const { message, file, line, path = [] } = typeof note === "string" ? { message: note } : note;
  if (!forms) return { path: [], where: "", message };
  const ofBook = forms.book.flatMap(({ fields }) => fields);
  const sections = sectionsOn(path);
  const { end = 0, fields = ofBook } = sections.at(-1) ?? {};
  const byKey = (some, key) => some.find((field) => field.path.join(".") === key);
  const fieldOf = (key) =>
    byKey(ofBook, `${path[0]}.${key}`) ??
    byKey(fields, key) ??
    byKey(ofBook, key) ??
    byKey(ofBook, `page.${key}`);
  const own = fields.find((field) => isWithin(path.slice(end), field.path));
  const named = own || path[0] === "sections" ? undefined : firstNamed(message, fieldOf);

  // A line is worth naming in a list of the user's, and in a book that the forms cannot show.
  const name = file?.split(/[\\/]/).at(-1);
  const isInFile = name && (name !== saved.file || (line && !saved.data));
  const place = isInFile ? `${name}${line ? `, line ${line}` : ""}: ` : "";
  const where = [...sections.map((each) => each.name), (own ?? named)?.label]
    .filter(Boolean)
    .join(" › ");
  const words = place ? place + message : phrased(message, own, fieldOf);
  return { path: named?.path ?? path, where, message: words };
}
