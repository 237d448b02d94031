// A studio that is started again with no book is put back on the one that this tab had open.

import { post } from "./server.js";
import { hear } from "./state.js";

const KEY = "makebook-open-file";

hear("book", ({ file }) => file && sessionStorage.setItem(KEY, file));

/** Whether it worked. A book that has gone is tried only once. */
export async function returnToBook() {
  const file = sessionStorage.getItem(KEY);
  if (!file) return false;
  sessionStorage.removeItem(KEY);
  return post("/api/open", { file }).then(
    () => true,
    () => false,
  );
}
