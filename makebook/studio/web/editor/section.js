// What an open card shows: the section's fields, and the parts of a mix.

import { element } from "../dom.js";
import { makeForm, makeStrays } from "./form.js";
import { makeNoteList, notesWithin } from "./notes.js";
import { isWithin, valueAt } from "./paths.js";
import { editsForKind, INSERT, MIXED, partsOf, pickKind, sortOf } from "./sorts.js";
import { currentData, edit } from "./store.js";

const INHERITED = { placeholder: "As the whole mix", common: false };

/** `makeList` is passed in, since a list holds sections and a mix holds a list. */
export function makeSection(forms, path, section, makeList) {
  const sort = sortOf(forms, section);
  const mixPath = [...path, "mix"];
  const isPart = path.includes("mix");
  const isMix = sort.name === MIXED;
  const parts = isMix && Array.isArray(section.mix) ? makeList(forms, mixPath) : null;
  const isShown = ({ path: [key] }) =>
    key !== "mix" && !(isPart && forms.mixed.whole.includes(key));
  const isInherited = (field) =>
    isPart && forms.mixed.fields.some((each) => isWithin(each.path, field.path));
  const fields = sort.fields
    .filter(isShown)
    .map((field) => (isInherited(field) ? { ...field, ...INHERITED } : field));
  const form = makeForm(fields, path);
  const strays = makeStrays(path, [["kind"], ["mix"], ...fields.map((field) => field.path)]);
  const notes = makeNoteList();
  const now = () => valueAt(currentData(), path);

  async function changeKind() {
    const kind = await pickKind(forms, "Change the kind of puzzle", sort.name);
    if (kind && kind !== sort.name) edit(...editsForKind(forms, path, now(), kind));
  }

  /** `kind: [a, b]` has no place for each part's keys. */
  function spellOutMix() {
    const value = partsOf(now());
    edit({ op: "set", path: mixPath, value }, { op: "remove", path: [...path, "kind"] });
  }

  const action = isMix
    ? !parts && element("button", { onclick: spellOutMix }, "Edit the kinds in this mix")
    : sort.name !== INSERT && element("button", { onclick: changeKind }, "Change kind");
  const about = element("p", { className: "card-about" }, element("span", {}, sort.help), action);
  const heading = parts && element("h3", {}, "These take turns");
  const children = [about, notes.element, strays.element, heading, parts?.element, form.element];
  const isInPart = (place) => parts && isWithin(place, mixPath) && place.length > mixPath.length;

  function update(data) {
    for (const each of [form, strays, parts]) each?.update(data);
    notes.show(notesWithin(path).filter((note) => !form.holds(note.path) && !isInPart(note.path)));
  }

  const reveal = (place) => (isInPart(place) ? parts : form).reveal(place);
  return { element: element("div", { className: "card-body" }, children), update, reveal };
}
