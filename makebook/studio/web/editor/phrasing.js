// A problem is worded for someone who edits the file. This words it for someone at the forms:
// keys and choices by their labels, and "Reset" where a line would be removed.

import { findChoice } from "./fields/values.js";

const KEY = "[a-z_]+(?:\\.[a-z_]+)?";
const VALUE = "\\{[^}]*\\}|[\\w-]+(?:\\.\\d\\w*)?";
const SETTING = new RegExp(
  `(?:\\b(write|add|try|or) )?(?<![\\w./])(${KEY}):(?: (?!(?:with|or|to) )(${VALUE}))?(?=[ .,;]|$)`,
  "gi",
);
const DOTTED = /(?<![\w./])[a-z]+\.[a-z_]+\b/g;
const REMOVAL = /\b(remove) (this line|it(?=, or (?:write|set))|[a-z_]+(?=\.))/gi;

const named = (field) => `“${field.label}”`;
const likeCase = (model, word) =>
  /^[A-Z]/.test(model) ? word[0].toUpperCase() + word.slice(1) : word;

function valueWords(field, value) {
  if (value.startsWith("{")) return value.slice(1, -1).replaceAll(":", "");
  if (field.control === "switch") return { true: "on", false: "off" }[value];
  const choice = findChoice(field.choices ?? [], value);
  if (choice) return named(choice);
  return field.choices && !field.free ? undefined : value;
}

/** `own` is the field at fault, if any. `fieldOf` finds another by its key, such as "page.size". */
export function phrased(message, own, fieldOf) {
  function setting(all, verb, key, value, at, whole) {
    const field = fieldOf(key);
    if (!field) return all;
    const words = value && valueWords(field, value);
    if (!verb) {
      // Else it is prose that ends in a key's name: "names of pictures: a, b".
      const isSetting =
        words && /(^|(with|(?<!line )such as|since|for|\.) )$/.test(whole.slice(0, at));
      return isSetting ? `${named(field)} set to ${words}` : all;
    }
    if (!value) return `${verb === "or" ? verb : likeCase(verb, "fill in")} ${named(field)}`;
    if (!words) return all;
    const start = (word) => (verb === "or" ? `or ${word}` : likeCase(verb, word));
    if (field.control === "switch") return `${start("turn")} ${words} ${named(field)}`;
    if (field === own) return `${start(field.choices ? "choose" : "write")} ${words}`;
    if (field.control === "choices") return `${start("pick")} ${words} under ${named(field)}`;
    return `${start("set")} ${named(field)} to ${words}`;
  }
  function removal(all, verb, what) {
    const field = ["this line", "it"].includes(what) ? own : fieldOf(what);
    return field ? `${likeCase(verb, "reset")} ${named(field)}` : all;
  }
  const reworded = (text) =>
    text
      .replace(SETTING, setting)
      .replace(REMOVAL, removal)
      .replace(DOTTED, (key) => (fieldOf(key) ? named(fieldOf(key)) : key))
      .replace(/\b(r)emove (?=“)/gi, "$1eset ")
      .replaceAll("the spec's", "the book's");
  // What stands in quotes is the user's own text.
  return message
    .split(/("[^"]*")/)
    .map((text, at) => (at % 2 ? text : reworded(text)))
    .join("")
    .replace(/^\p{Ll}(?=[\p{L}’']*[ ,])/u, (letter) => letter.toUpperCase());
}
