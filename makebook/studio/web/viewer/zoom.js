// How large the pages are: a percentage of their printed size, or fitted to the window.

import { recall, remember } from "./address.js";
import { pageSize } from "./sheets.js";

const STEPS = [15, 25, 35, 50, 65, 80, 100, 125, 150, 200, 300, 400];
const PIXELS_A_POINT = 96 / 72 / 100; // at 1%
const NARROW = 640; // px: below this, facing pages are too small to read
const SIDES = 32; // px beside a row
const ENDS = 52; // px above a page, and for its caption

function recalled() {
  const text = recall("zoom");
  if (text === "width" || text === "page") return text;
  return Number(text) ? Math.max(STEPS[0], Math.min(STEPS.at(-1), Number(text))) : null;
}

export function makeZoom(scroller, sheets, onChange) {
  let choice = recalled(); // null: the printed size, if there is room
  let percent = 100;
  let density = devicePixelRatio;
  let held = null; // the fit that the browser's own zoom has suspended

  function choose(next) {
    [choice, held] = [next, null];
    remember({ zoom: choice });
    onChange();
  }

  function step(direction) {
    const larger = STEPS.find((size) => size > percent * 1.05) ?? STEPS.at(-1);
    const smaller = STEPS.findLast((size) => size < percent / 1.05) ?? STEPS[0];
    choose(direction > 0 ? larger : smaller);
  }

  /** Fitting again would undo the browser's zoom, so the size holds until that is taken back. */
  function noticeBrowserZoom() {
    if (density === devicePixelRatio) return;
    if (held?.density === devicePixelRatio) [choice, held] = [held.choice, null];
    else if (typeof choice !== "number") [choice, held] = [percent, { choice, density }];
    density = devicePixelRatio;
  }

  function apply(book) {
    noticeBrowserZoom();
    const [width, height] = pageSize(book).map((points) => points * PIXELS_A_POINT);
    const room = scroller.clientWidth - SIDES;
    const isFixed = typeof choice === "number";
    const across = room < (isFixed ? 2 * width * choice - 1 : NARROW) ? 1 : 2;
    const fitted = room / across / width;
    const limit = { width: Infinity, page: (scroller.clientHeight - ENDS) / height }[choice] ?? 100;
    percent = isFixed ? choice : Math.max(1, Math.min(fitted, limit));
    const cover = (book.cover?.[0] ?? 0) * PIXELS_A_POINT * percent;
    const { style, classList } = sheets.element;
    classList.toggle("single", across === 1 || scroller.clientWidth < NARROW);
    style.setProperty("--page-width", `${Math.floor(width * percent)}px`);
    style.setProperty("--cover-width", `${Math.floor(isFixed ? cover : Math.min(cover, room))}px`);
  }

  function watchDensity() {
    const changed = () => {
      onChange();
      watchDensity();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", changed, { once: true });
  }

  watchDensity();
  new ResizeObserver(() => onChange()).observe(scroller);
  return { apply, choose, step, choice: () => choice, percent: () => percent };
}
