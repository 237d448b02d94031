// Puts the parts of the page in their places.

import { byId } from "./dom.js";
import { returnToBook } from "./returning.js";
import { isStudio } from "./server.js";
import { follow } from "./state.js";
import { mountTop } from "./top.js";
import { mountViewer } from "./viewer/viewer.js";

mountTop(); // first, so that a pane is in view before the part in it hears the same message
mountViewer(byId("viewer"));
if (isStudio) {
  const [editor, start, build] = await Promise.all([
    import("./editor/editor.js"),
    import("./start/start.js"),
    import("./build/build.js"),
  ]);
  editor.mountEditor(byId("editor"), byId("history"));
  start.mountStart(byId("start"));
  build.mountBuild(byId("build"));
}
follow(returnToBook);
