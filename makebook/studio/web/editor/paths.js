// Places in the book's data, such as ["sections", 0, "size"], and what an edit does there.

import { isScalar, same } from "./fields/values.js";

export const valueAt = (data, path) =>
  path.reduce((value, step) => (value && !isScalar(value) ? value[step] : undefined), data);

export const isWithin = (path, outer) => outer.every((step, place) => step === path[place]);

/** The data as it will be once the server has saved this edit. */
export function applied(data, { op, path, value, to }) {
  const result = structuredClone(data);
  const last = path.at(-1);
  let parent = result;
  for (const [place, step] of path.slice(0, -1).entries()) {
    if (parent[step] === undefined || isScalar(parent[step]))
      parent[step] = typeof path[place + 1] === "number" ? [] : {};
    parent = parent[step];
  }
  if (op === "set") parent[last] = value;
  else if (!Array.isArray(parent)) delete parent[last];
  else if (op === "remove") parent.splice(last, 1);
  else if (op === "move") parent.splice(to, 0, ...parent.splice(last, 1));
  else parent.splice(last, 0, op === "copy" ? structuredClone(parent[last]) : value);
  return result;
}

/** Whether an edit that was meant for `before` means the same in `after`. */
export function stillFits({ path }, before, after) {
  const agree = (place) => same(valueAt(before, place), valueAt(after, place));
  if (!before || !after) return false;
  if (typeof path.at(-1) === "number") return agree(path.slice(0, -1));
  const isSameItem = (item) =>
    [
      [...item.slice(0, -1), "length"],
      [...item, "kind"],
      [...item, "title"],
    ].every(agree);
  const items = path.flatMap((step, n) => (typeof step === "number" ? [path.slice(0, n + 1)] : []));
  return agree(path) && items.every(isSameItem);
}
