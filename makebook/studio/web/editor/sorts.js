// The sorts of section: a kind of puzzle, a mix of kinds, or a page of the user's own.

import { pickByPicture } from "./fields/picker.js";
import { choiceFor, counted, isMap, itemsOf, textOf } from "./fields/values.js";

export const MIXED = "mixed";
export const INSERT = "insert";
const PICTURES = { [MIXED]: "/web/editor/mixed.svg", [INSERT]: "/web/editor/insert.svg" };

const bare = (text) =>
  textOf(text)
    .toLowerCase()
    .replace(/[^a-z]|e?s$/g, "");

/** A kind may be written by its label, in the plural, or in another letter case. */
function kindNamed(forms, typed) {
  const kinds = Object.entries(forms.kinds);
  const fits = ([name, { label, aliases = [] }]) =>
    [name, label, ...aliases].some((each) => [bare(each), bare(`${each}s`)].includes(bare(typed)));
  return kinds.find(fits)?.[0];
}

/** Its `name`, `label`, `picture` and `fields`. One of an unknown kind has those of any section. */
export function sortOf(forms, section) {
  const keys = isMap(section) ? section : {};
  const named = (name, sort) => ({ picture: PICTURES[name], ...sort, name });
  if ("mix" in keys || Array.isArray(keys.kind)) return named(MIXED, forms.mixed);
  if ("page" in keys && !("kind" in keys)) return named(INSERT, forms.insert);
  const kind = kindNamed(forms, keys.kind);
  if (kind) return named(kind, forms.kinds[kind]);
  const fields = forms.mixed.fields.filter(({ path }) => path[0] !== "mix");
  return { name: "", label: textOf(keys.kind) || "No kind yet", picture: PICTURES[MIXED], fields };
}

export const partsOf = (section) =>
  [section.mix ?? section.kind].flat().map((part) => (isMap(part) ? part : { kind: part }));

/** Such as "Maze · 6 puzzles · easy to hard". */
export function summaryOf(forms, section) {
  const sort = sortOf(forms, section);
  const keys = isMap(section) ? section : {};
  if (sort.name === INSERT) return choiceFor(sort.fields[0].choices, keys.page).label;
  const sorts = sort.name === MIXED ? partsOf(keys).map((part) => sortOf(forms, part)) : [sort];
  const labels = keys.title || sort.name === MIXED ? sorts.map(({ label }) => label) : [];
  const levels = isMap(keys.difficulty) ? Object.keys(keys.difficulty) : itemsOf(keys.difficulty);
  const count = Number(keys.count) && counted(Number(keys.count), "puzzle");
  const range = [...new Set([levels[0], levels.at(-1)])].join(" to ");
  return [[...new Set(labels)].join(", "), count, range].filter(Boolean).join(" · ");
}

function kindChoices(forms) {
  const choice = ([value, { label, family, picture, help }]) =>
    Object.assign({ value, label, picture, help }, { group: family });
  return Object.entries(forms.kinds).map(choice);
}

export const pickKind = (forms, title, chosen) =>
  pickByPicture({ title, chosen, choices: kindChoices(forms) });

/** The keys of a new section, or undefined if the user thinks better of it. */
export async function pickSection(forms) {
  const others = [MIXED, INSERT].map((value) => {
    const { label, help } = forms[value];
    return { value, label, help, picture: PICTURES[value], group: "Other" };
  });
  const choices = [...kindChoices(forms), ...others];
  const kind = await pickByPicture({ title: "Add a section", choices });
  if (kind === INSERT) return { page: "notes" };
  if (kind !== MIXED) return kind && { kind };
  const title = "Which puzzles take turns?";
  const kinds = await pickByPicture({ title, choices: kindChoices(forms), several: true });
  return kinds?.length ? { mix: kinds.map((each) => ({ kind: each })) } : undefined;
}

/** A key stays if both kinds ask for it alike. Another kind's `size` means something else. */
export function editsForKind(forms, path, section, kind) {
  const asked = ({ fields }, key) => {
    const field = fields.find((each) => each.path[0] === key);
    return JSON.stringify([field?.control, field?.help, field?.choices]);
  };
  const differs = (key) => asked(sortOf(forms, section), key) !== asked(forms.kinds[kind], key);
  const gone = Object.keys(section).filter(differs);
  return [
    { op: "set", path: [...path, "kind"], value: kind },
    ...gone.map((key) => ({ op: "remove", path: [...path, key] })),
  ];
}
