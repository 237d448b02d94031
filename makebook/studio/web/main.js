// Puts the parts of the page in their places.

import { byId } from "./dom.js";
import { isStudio } from "./server.js";
import { follow, hear } from "./state.js";
import { mountViewer } from "./viewer/viewer.js";

mountViewer(byId("viewer"));
if (isStudio) {
  const parts = ["./editor/editor.js", "./start/start.js", "./build/build.js"];
  const [editor, start, build] = await Promise.all(parts.map((part) => import(part)));
  editor.mountEditor(byId("editor"), byId("history"));
  start.mountStart(byId("start"));
  build.mountBuild(byId("build"));
}

hear("book", (book) => {
  byId("start").hidden = Boolean(book.file);
  byId("viewer").hidden = !book.file;
  for (const id of ["editor", "history", "build"]) byId(id).hidden = !(isStudio && book.file);
  document.title = book.title || book.file || "makebook";
  byId("title").textContent = document.title;
  const facts = `${book.pages} pages · ${book.puzzles} puzzles · seed ${book.seed}`;
  byId("facts").textContent = book.pages ? facts : "";
});
follow();
