// What keeps a change from being saved, above the forms.

import { element } from "../dom.js";
import { hear } from "../state.js";
import { hasFiles } from "./fields/upload.js";
import { isBlank, isScalar } from "./fields/values.js";
import { valueAt } from "./paths.js";
import { clash, isSaving, refusal, saved, settleClash } from "./store.js";

function quoted(value) {
  if (isBlank(value)) return "nothing";
  const text = isScalar(value) ? String(value) : JSON.stringify(value);
  return `“${text.length > 80 ? `${text.slice(0, 80)}…` : text}”`;
}

function clashWords() {
  const key = clash.path.at(-1);
  const opening = `${saved.file} was changed elsewhere while you edited it here.`;
  if (typeof key === "number") return `${opening} Its sections are not as they were.`;
  const [theirs, ours] = [valueAt(saved.data, clash.path), clash.value].map(quoted);
  return `${opening} For ${key.replaceAll("_", " ")}, the file has ${theirs} and you have ${ours}.`;
}

export function makeBanner() {
  const banner = element("div", { className: "editor-banner", role: "alert" });
  let [isConnected, dropped, shown] = [true, "", ""];

  function words() {
    if (saved.error) return `${saved.error} Mend the file in a text editor, or press Undo.`;
    if (clash) return clashWords();
    if (!isConnected && isSaving())
      return "Your last change is not saved yet. It will be when the studio is started again.";
    return refusal || dropped;
  }

  function update() {
    if (shown === words()) return;
    shown = words();
    const answer = (label, ours) => element("button", { onclick: () => settleClash(ours) }, label);
    const answers = clash && !saved.error && [answer("Keep mine", true), answer("Keep the file’s")];
    banner.replaceChildren(...(shown ? [element("p", {}, shown), ...(answers || [])] : []));
  }

  hear("document", () => {
    dropped = "";
    update();
  });
  hear("connection", (next) => {
    isConnected = next;
    update();
  });
  // Left to itself, a browser leaves the page to show a file that is dropped on it.
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    dropped = "Drop a file on the setting that it is for: a picture, a font, words or pupils.";
    update();
  });
  return banner;
}
