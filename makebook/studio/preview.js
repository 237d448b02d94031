// Asks the server for the book's state a few times a second, and redraws what changed.
// All text goes in through textContent, so nothing in a spec can become markup.

const byId = (id) => document.getElementById(id);
let shownLayout = "";
let shownVersion = "";

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function guide(kind, [width, height], top, right, bottom, left) {
  const box = element("div", `guide ${kind}`);
  const shares = [top / height, right / width, bottom / height, left / width];
  box.style.inset = shares.map((share) => `${100 * share}%`).join(" ");
  return box;
}

function sheet(className, path, label, size, guides) {
  const image = element("img", "");
  Object.assign(image, { loading: "lazy", alt: label });
  image.dataset.path = path;
  const paper = element("div", "sheet", image, ...guides);
  paper.style.aspectRatio = `${size[0]} / ${size[1]}`;
  return element("figure", className, paper, element("figcaption", "", label));
}

function page(book, number) {
  const { bleed, spineBleed } = book;
  const size = [book.trim[0] + bleed + spineBleed, book.trim[1] + 2 * bleed];
  const isRight = number % 2 === 1;
  const inset = (kind, top, bottom, inner, outer) =>
    guide(kind, size, top, isRight ? outer : inner, bottom, isRight ? inner : outer);
  return sheet(isRight ? "right" : "left", `/book/${number}.png`, `Page ${number}`, size, [
    inset("trim", bleed, bleed, spineBleed, bleed),
    inset("margin", bleed + book.top, bleed + book.bottom, spineBleed + book.inner, bleed + book.outer),
  ]);
}

function cover(book) {
  const bleed = book.coverBleed;
  if (!book.panel) return sheet("right", "/cover/1.png", "Cover", book.cover, []); // a front alone
  const fold = bleed + book.panel;
  const joint = fold - book.joint; // of a hinge or coil
  return sheet("cover", "/cover/1.png", "Cover", book.cover, [
    guide("trim", book.cover, bleed, bleed, bleed, bleed),
    guide("margin", book.cover, bleed, fold, bleed, fold),
    ...(book.joint ? [guide("margin", book.cover, bleed, joint, bleed, joint)] : []),
  ]);
}

function showPages(book) {
  const measures = "pages trim bleed spineBleed top bottom inner outer cover coverBleed panel joint";
  const layout = JSON.stringify(measures.split(" ").map((key) => book[key]));
  if (layout !== shownLayout) {
    const spreads = book.cover ? [element("div", "spread", cover(book))] : [];
    for (let left = 0; left <= book.pages; left += 2) {
      const numbers = [left, left + 1].filter((number) => number >= 1 && number <= book.pages);
      spreads.push(element("div", "spread", ...numbers.map((number) => page(book, number))));
    }
    byId("spreads").replaceChildren(...spreads);
    shownLayout = layout;
  }
  // Changing only the address keeps the old picture up until the new one has come.
  for (const image of document.images) image.src = `${image.dataset.path}?v=${book.version}`;
  byId("title").textContent = document.title = book.title || book.file;
  byId("facts").textContent = `${book.pages} pages · ${book.puzzles} puzzles · seed ${book.seed}`;
  shownVersion = book.version;
}

function showList(id, lines) {
  if (byId(id).textContent !== lines.join("")) {
    byId(id).replaceChildren(...lines.map((line) => element("li", "", line)));
  }
}

async function refresh() {
  try {
    const book = await (await fetch("/state")).json();
    if (book.version !== shownVersion) showPages(book);
    showList("problems", book.problems);
    showList("warnings", book.warnings ?? []);
    const stale = book.problems.length && book.pages ? "Showing the last good pages" : "";
    byId("status").textContent = book.building ? "Building…" : stale;
  } catch {
    byId("status").textContent = "The preview has stopped. Run makebook preview again.";
  }
  setTimeout(refresh, 150);
}

refresh();
