// A pasted class list as pupils, and back.
//
// The book's reader takes each line of a text as one whole name. So plain names are saved as the
// text that was pasted, and lines with levels, numbers or columns as a list of pupils.

import { isLine, isMap, isScalar, linesOf, same, textOf } from "./values.js";

const LEVEL = /^(beginner|easy|medium|hard|expert|(level *)?[1-5])$/i;
const BRACKETED = /\s*\((.+)\)\s*$/;
const NUMBERING = /^\s*(\d+[.)]\s*|\d+\s+|[-•*]\s+)/;
const NAME_HEADING =
  /^((first|last|full|pupil|student|family|given)[ _]?|sur|fore)?name$|^(pupil|student)$/i;
export const isFileName = (value) =>
  isLine(value) && /\.(csv|tsv|txt|xlsx?|xlsm|ods|numbers)\s*$/i.test(textOf(value));

function cellsOf(line) {
  const cells = line.split(line.includes("\t") ? "\t" : /[,;:](?=(?:[^"]*"[^"]*")*[^"]*$)/);
  return cells.map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));
}

function underHeadings([headings, ...rows]) {
  const isLast = (at) => /last|sur|family/i.test(headings[at]);
  const columns = [...headings.keys()].filter((at) => NAME_HEADING.test(headings[at]));
  columns.sort((one, other) => isLast(one) - isLast(other));
  const levelAt = headings.findIndex((heading) => /^level$/i.test(heading));
  const nameIn = (cells) =>
    columns
      .map((at) => cells[at])
      .filter(Boolean)
      .join(" ");
  return rows.map((cells) => ({
    name: nameIn(cells).replace(NUMBERING, ""),
    level: cells[levelAt],
  }));
}

/** Or in what is meant as one: "Ben, easier" is not a family name and a first name. */
function endsInLevel(cells) {
  const isAside = /^\p{Lu}/u.test(cells[0]) && /^\p{Ll}/u.test(cells.at(-1));
  return cells.length > 1 && (LEVEL.test(cells.at(-1)) || isAside);
}

/** Once one line ends in a level, a last cell is always one, so that a misspelt level is a fault. */
function withoutHeadings(lines) {
  const unbracketed = (all, word) => (LEVEL.test(word) ? `, ${word}` : all);
  const bare = lines.map((line) => line.replace(NUMBERING, "").replace(BRACKETED, unbracketed));
  const rows = bare.map(cellsOf);
  const hasLevels = rows.some(endsInLevel);
  return rows.map((cells, at) => {
    const level = hasLevels && cells.length > 1 ? cells.pop() : undefined;
    const isWhole = !hasLevels && !/[\t"]/.test(bare[at]);
    const joint = bare[at].includes("\t") ? " " : ", ";
    return { name: isWhole ? bare[at].trim() : cells.filter(Boolean).join(joint), level };
  });
}

const plainNames = (text) =>
  (text.trim().includes("\n") ? text.split("\n") : text.split(/[,;]/))
    .map((name) => name.trim())
    .filter(Boolean);

/** Each is {name, level}. */
export function readPupils(text) {
  const lines = linesOf(text);
  const rows = lines.map(cellsOf);
  if (lines.length === 1 && !/[\t"]/.test(text) && !LEVEL.test(rows[0].at(-1))) {
    return withoutHeadings(plainNames(text));
  }
  const isHeaded = rows.length > 1 && rows[0].some((cell) => NAME_HEADING.test(cell));
  return (isHeaded ? underHeadings(rows) : withoutHeadings(lines)).filter((p) => p.name || p.level);
}

export function valueOfPupils(text) {
  const pupils = readPupils(text).map(({ name, level }) => (level ? { name, level } : name));
  if (!pupils.length) return undefined;
  return same(pupils, plainNames(text)) ? text : pupils;
}

function pupilOf(item) {
  if (isLine(item)) return { name: item };
  const pupil = Array.isArray(item) && item.length === 2 ? { name: item[0], level: item[1] } : item;
  const isKnown = ([key, value]) => ["name", "level"].includes(key) && isLine(value);
  return isMap(pupil) && Object.entries(pupil).every(isKnown) ? pupil : undefined;
}

/** The value as lines, or undefined if no lines would be read back as the same pupils. */
export function writePupils(value) {
  if (isScalar(value)) return textOf(value);
  const pupils = Array.isArray(value) && value.map(pupilOf);
  if (!pupils || !pupils.every(Boolean)) return undefined;
  const quoted = (name) => (/[,;:]/.test(name) ? `"${name}"` : textOf(name));
  const text = pupils
    .map(({ name, level }) => quoted(name) + (level ? `, ${level}` : ""))
    .join("\n");
  const pairs = (list) => list.map(({ name, level }) => [name, level]);
  return same(pairs(readPupils(text)), pairs(pupils)) ? text : undefined;
}
