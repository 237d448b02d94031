// Reading a value as generously as the book's reader does. Its scalars arrive as typed text.

export const isBlank = (value) => value === undefined || value === null || value === "";
export const isScalar = (value) => value === null || typeof value !== "object";
export const isMap = (value) => !isScalar(value) && !Array.isArray(value);
export const textOf = (value) => String(value ?? "");
export const isLine = (value) => isScalar(value) && !textOf(value).trim().includes("\n");
export const isFlat = (value) => [value].flat().every(isLine);
export const orNothing = (value) => (Object.keys(value).length ? value : undefined);
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function linesOf(text) {
  return text.split("\n").filter((line) => line.trim());
}

/** A list, one value, or "a, b" without the brackets. */
export function itemsOf(value) {
  const items = Array.isArray(value) ? value : textOf(value).split(",");
  return items.map((item) => textOf(item).trim()).filter(Boolean);
}

/** Digits go into the file as a number; anything else as typed, to be judged there. */
export function numberOf(text) {
  if (!text.trim()) return undefined;
  return /^-?\d+(\.\d+)?$/.test(text) && String(Number(text)) === text ? Number(text) : text;
}

const spelling = (value) =>
  textOf(value)
    .trim()
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[_\s]+/g, "-");

export function findChoice(choices, value) {
  return choices.find((choice) => spelling(choice.value) === spelling(value));
}

/** The choice that a value names, or one that stands for the value as it was typed. */
export const choiceFor = (choices, value) =>
  findChoice(choices, value) ?? { value, label: textOf(value) };

export function switchOf(value) {
  if (/^(true|yes|on|y|1)$/.test(spelling(value))) return true;
  return /^(false|no|off|n|0)$/.test(spelling(value)) ? false : undefined;
}

/** Whether two values are the same once they have been saved and read back. */
export function same(one, other) {
  const asRead = (_, value) => (isScalar(value) ? textOf(value).trim() : value);
  return JSON.stringify(one, asRead) === JSON.stringify(other, asRead);
}
