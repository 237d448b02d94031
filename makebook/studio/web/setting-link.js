// A problem in a list, as a way to the field that mends it.

import { element } from "./dom.js";
import { tell } from "./state.js";

export function settingLink({ path, where, message }) {
  const words = [where && element("b", {}, `${where}: `), message];
  if (!path.length) return element("span", {}, words);
  function onclick({ target }) {
    target.closest("dialog")?.close();
    tell("show-setting", { path });
  }
  const properties = { className: "setting-link", onclick, title: "Show this setting" };
  return element("button", properties, words);
}
