// A box to paste words into. The text is saved as it is: the book's reader makes sense of it.

import { element } from "../../dom.js";
import { textBox } from "./plain.js";
import { counted, isBlank, isLine, isMap, isScalar, linesOf, textOf } from "./values.js";

const EXAMPLE =
  "Paste or type your words, one on each line.\n\nFor a clue:  cat: It purrs\nFor a titled list:  Pets:";
const TITLE = /^\s*#|:\s*$/;
const CLUED = /^[^:,;]+?(:\s| [-–—] |\t)(.+)/;
const PARTS = /"[^"]*"|[^,;\t]+/g;

// A list or a map is shown as lines only if those lines would be read as the very same words.
const isWord = (value) =>
  isLine(value) && /^\p{L}[\p{L}\p{M}\p{N} '’-]*$/u.test(textOf(value)) && !/ - /.test(value);
const isClue = (value) => isLine(value) && /^[^\t]*[^\t:]$/.test(textOf(value));

function entryLines(value) {
  if (Array.isArray(value)) return value.every(isWord) ? value : undefined;
  const pairs = isMap(value) ? Object.entries(value) : [];
  if (!pairs.length || !pairs.every(([word, clue]) => isWord(word) && isClue(clue)))
    return undefined;
  return pairs.map(([word, clue]) => `${word}: ${clue}`);
}

function written(value) {
  if (isScalar(value)) return textOf(value);
  const lines = entryLines(value);
  if (lines || !isMap(value)) return lines?.join("\n");
  const lists = Object.entries(value).map(([title, list]) => [title, entryLines(list)]);
  if (!lists.every(([title, list]) => isWord(title) && list)) return undefined;
  return lists.map(([title, list]) => [`${title}:`, ...list].join("\n")).join("\n\n");
}

/** A guide for the person pasting, and so "about" wherever a line could be read in two ways. */
function tally(text) {
  const lines = linesOf(text);
  const entries = lines.filter((line) => !TITLE.test(line));
  const parts = (line) => (line.match(PARTS) ?? []).filter((part) => /\p{L}/u.test(part)).length;
  function wordsIn(line) {
    const after = line.match(CLUED)?.[2];
    return after && parts(after) < 4 ? 1 : parts(after ?? line);
  }
  const total = entries.reduce((sum, line) => sum + wordsIn(line), 0);
  const titles = lines.length - entries.length;
  const isSure =
    !/[\t:,;]|\n\s*\n/.test(entries.join("\n")) && (titles || !/\n\s*\n\s*\S/.test(text));
  const lists = titles > 1 ? ` in ${titles} lists` : "";
  return total ? `${isSure ? "" : "About "}${counted(total, "word")}${lists}` : "";
}

/** A big box with a running count under it. */
export function pasteBox(placeholder, onText, count) {
  const status = element("p", { className: "field-aside field-tally", role: "status" });
  function onInput(typed) {
    status.textContent = count(typed);
    onText(typed);
  }
  const properties = { rows: 7, className: "field-paste" };
  const control = textBox({ placeholder }, onInput, properties);
  function fill(text) {
    control.value = text;
    status.textContent = count(text);
  }
  return { control, status, fill };
}

export function words(_field, link) {
  const save = (typed) => link.type(typed.trim() ? typed : undefined);
  const { control, status, fill } = pasteBox(EXAMPLE, save, tally);
  return {
    element: element("div", {}, control, status),
    control,
    fits: (value) => written(value) !== undefined,
    show: (value) => fill(isBlank(value) ? "" : written(value)),
  };
}
