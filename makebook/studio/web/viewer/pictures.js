// Fetches the pictures of the sheets that are wanted now. There is no queue, so a page that
// was scrolled past costs nothing.

const AT_ONCE = 3;
const WIDEST = 5000; // px, the server's limit
const RETRY = 1000; // ms

/** Widths go up by about a fifth, so that resizing the window seldom needs new pictures. */
function widthFor(sheet) {
  const needed = Math.max(200, sheet.paper.offsetWidth * devicePixelRatio);
  return Math.min(WIDEST, Math.ceil(2 ** (Math.ceil(4 * Math.log2(needed)) / 4)));
}

/** A picture that is somewhat too large will do; a far larger one would lose its thin lines. */
function isUpToDate(sheet) {
  if (!sheet.image.src) return false;
  const has = new URL(sheet.image.src).searchParams;
  const excess = has.get("width") / widthFor(sheet);
  return has.get("v") === sheet.stamp && excess >= 1 && excess < 1.5;
}

export function makePictures() {
  const coming = new Set();
  let wanted = [];

  async function fetchPicture(sheet) {
    coming.add(sheet);
    const picture = new Image();
    const query = new URLSearchParams({ width: widthFor(sheet), v: sheet.stamp });
    const hasCome = await new Promise((resolve) => {
      picture.onload = () => resolve(true);
      picture.onerror = () => resolve(false);
      picture.src = `${sheet.path}.png?${query}`;
    });
    // The old picture stays up until now, and for good if the server has gone.
    if (hasCome) sheet.image.src = picture.src;
    else await new Promise((resolve) => setTimeout(resolve, RETRY));
    coming.delete(sheet);
    want(wanted);
  }

  /** The most urgent first. */
  function want(sheets) {
    wanted = sheets;
    for (const sheet of wanted) {
      if (coming.size < AT_ONCE && !coming.has(sheet) && !isUpToDate(sheet)) fetchPicture(sheet);
    }
  }

  return { want };
}
