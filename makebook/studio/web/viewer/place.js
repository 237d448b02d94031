// Where the reader is: a page, and how far down it. Only the reader changes that, so it
// survives a zoom, a restart, and a book that is shorter for a while.

import { recall, remember } from "./address.js";
import { COVER } from "./sheets.js";

const GAP = 16; // px above a page that has been turned to
const REST = 90; // ms without scrolling

function recalled() {
  const page = Math.trunc(Number(recall("page"))) || COVER;
  return { page, down: Math.max(-1, Math.min(1, Number(recall("down")) || 0)) };
}

/** Calls `onMove(isRushing)` whenever other pages may be in view. */
export function makePlace(scroller, sheets, onMove) {
  let { page, down } = recalled();
  let [lastTop, resting] = [0, 0];

  const top = (sheet) => sheet.figure.offsetTop;
  const height = (sheet) => sheet.figure.offsetHeight;
  const save = () => remember({ page, down: Number(down.toFixed(3)) });

  function nearest(number) {
    const all = sheets.all();
    return all[Math.max(0, Math.min(all.length - 1, number - all[0]?.number))];
  }

  /** The index of the first sheet that reaches below `y`. */
  function indexAt(y) {
    const all = sheets.all();
    let [low, high] = [0, all.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (top(all[middle]) + height(all[middle]) > y) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  function between(from, to) {
    const sheetsThere = sheets.all().slice(indexAt(from), indexAt(to) + 2);
    return sheetsThere.filter((sheet) => top(sheet) < to);
  }

  function inView() {
    const { scrollTop: y, clientHeight: screen } = scroller;
    if (!screen) return { visible: [], near: [] };
    const visible = between(y + GAP, y + screen);
    const around = [...between(y, y + 1.75 * screen), ...between(y - screen / 2, y)];
    return { visible, near: around.filter((sheet) => !visible.includes(sheet)) };
  }

  function restore() {
    const sheet = nearest(page);
    if (!sheet) return;
    scroller.scrollTop = top(sheet) - GAP + down * height(sheet);
    lastTop = scroller.scrollTop;
  }

  /** Brings the middle of the page's row to the middle of the view, after a change of size. */
  function centre() {
    const row = nearest(page)?.figure.parentNode;
    if (row) scroller.scrollLeft = row.offsetLeft + (row.offsetWidth - scroller.clientWidth) / 2;
  }

  function go(number, share = 0) {
    if (!sheets.all().length) return;
    [page, down] = [nearest(number).number, share];
    restore();
    centre();
    save();
    onMove();
  }

  /** To the next row, or with -1 the one before. */
  function turn(step) {
    const here = nearest(page);
    if (!here) return;
    const next = nearest(here.number + step);
    go(top(next) === top(here) ? next.number + step : next.number);
  }

  scroller.addEventListener("scroll", () => {
    const { scrollTop: y, clientHeight: screen } = scroller;
    const here = nearest(page);
    if (here && screen && y !== lastTop) {
      const sheet = sheets.all()[indexAt(y + Math.min(screen, height(here)) / 2)];
      if (top(sheet) !== top(here) || here.number !== page) page = sheet.number;
      down = (y + GAP - top(sheet)) / height(sheet);
      const isRushing = Math.abs(y - lastTop) > screen / 4;
      lastTop = y;
      onMove(isRushing);
      clearTimeout(resting);
      resting = setTimeout(() => {
        save();
        onMove();
      }, REST);
    }
  });
  addEventListener("hashchange", () => {
    const wanted = recalled();
    go(wanted.page, wanted.down);
  });

  function forget() {
    [page, down] = [COVER, 0];
    save();
  }

  return { page: () => nearest(page)?.number, go, turn, restore, centre, forget, inView };
}
