// A row of tabs over their panels. A panel is made when it is first shown.

import { element } from "../dom.js";
import { makeTally } from "./notes.js";

/** Each page is {label, make, notes}. */
export function makeTabs(pages, onShow) {
  const row = element("div", { className: "tabs", role: "tablist", "aria-label": "Settings" });
  const panel = element("div", { className: "tab-panel", role: "tabpanel", id: "tab-panel" });
  const views = [];
  let current = 0;
  const tabs = pages.map(({ label }, place) => {
    const tally = makeTally();
    const properties = { role: "tab", id: `tab-${place}`, "aria-controls": panel.id };
    const button = element("button", properties, label, tally.element);
    button.onclick = () => choose(place);
    return { button, tally };
  });
  row.append(...tabs.map(({ button }) => button));
  row.onkeydown = (event) => {
    const steps = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: -1 };
    if (!(event.key in steps)) return;
    event.preventDefault();
    choose((steps[event.key] + tabs.length) % tabs.length);
    tabs[current].button.focus();
  };

  function choose(place) {
    current = place;
    views[place] ??= pages[place].make();
    for (const [each, { button }] of tabs.entries()) {
      button.setAttribute("aria-selected", each === place);
      button.tabIndex = each === place ? 0 : -1;
    }
    panel.setAttribute("aria-labelledby", `tab-${place}`);
    if (panel.firstChild !== views[place].element) panel.replaceChildren(views[place].element);
    onShow(pages[place]);
    return views[place];
  }

  function update(data) {
    for (const [place, { tally }] of tabs.entries()) tally.show(pages[place].notes());
    views[current]?.update(data);
  }

  return { row, panel, choose, update };
}
