// Turning pages and zooming from the keyboard.

import { COVER } from "./sheets.js";

export function listenForKeys(pane, place, zoom) {
  const actions = {
    PageUp: () => place.turn(-1),
    PageDown: () => place.turn(1),
    Home: () => place.go(COVER),
    End: () => place.go(Infinity),
    "+": () => zoom.step(1),
    "=": () => zoom.step(1),
    "-": () => zoom.step(-1),
  };
  addEventListener("keydown", (event) => {
    const { target, key } = event;
    const isOurs = !pane.hidden && (target === document.body || pane.contains(target));
    const isTyping = target.matches("input:not([type=checkbox])") && !key?.startsWith("Page");
    const isBrowsers = event.ctrlKey || event.metaKey || event.altKey;
    if (!actions[key] || !isOurs || isTyping || isBrowsers || target.matches("select")) return;
    event.preventDefault();
    actions[key]();
  });
}
