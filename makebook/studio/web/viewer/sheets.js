// A sheet of paper for each page, in spreads. Sheets outlive an edit, and so do their pictures.

import { element } from "../dom.js";
import { coverGuides, legend, pageGuides, placePageGuides } from "./guides.js";

/** The cover's place among the page numbers. */
export const COVER = 0;

/** Width and height in points, with the bleed. */
export const pageSize = ({ trim, bleed, spineBleed }) => [
  trim[0] + bleed + spineBleed,
  trim[1] + 2 * bleed,
];

function makeSheet(number) {
  const isCover = number === COVER;
  const label = isCover ? "Cover" : `Page ${number}`;
  const image = element("img", { alt: label, draggable: false });
  const paper = element("div", { className: "sheet" }, image, isCover ? [] : pageGuides());
  const caption = element("figcaption", {}, label);
  const className = isCover ? "cover" : number % 2 ? "right" : "left";
  const figure = element("figure", { className }, paper, caption);
  const path = isCover ? "/cover/1" : `/book/${number}`;
  return { number, path, figure, paper, image, caption, stamp: "" };
}

export function makeSheets() {
  const spreads = element("div", { id: "spreads" });
  const cover = makeSheet(COVER);
  const coverRow = element("div", { className: "spread apart" }, cover.figure);
  const pages = [];
  let all = [];

  function setLength(count) {
    while (pages.length > count) {
      const { figure } = pages.pop();
      (figure.previousSibling ? figure : figure.parentNode).remove();
    }
    while (pages.length < count) {
      const sheet = makeSheet(pages.length + 1);
      if (sheet.number === 1 || sheet.number % 2 === 0) {
        spreads.append(element("div", { className: "spread" }));
      }
      spreads.lastChild.append(sheet.figure);
      pages.push(sheet);
    }
  }

  function showCover({ cover: size, coverGuides: guides, coverStamp }) {
    cover.stamp = coverStamp;
    cover.paper.style.aspectRatio = size.join(" / ");
    cover.paper.replaceChildren(cover.image, ...coverGuides(guides, size));
    cover.caption.replaceChildren("Cover", legend(guides.map((guide) => guide.kind)));
    spreads.prepend(coverRow);
  }

  /** With no book, clears them away. */
  function show(book, stamps) {
    setLength(book?.pages ?? 0);
    for (const sheet of pages) sheet.stamp = stamps[sheet.number - 1];
    if (book) {
      spreads.style.setProperty("--shape", pageSize(book).join(" / "));
      placePageGuides(spreads, book, pageSize(book));
    } else cover.image.removeAttribute("src");
    if (book?.cover) showCover(book);
    else coverRow.remove();
    all = book?.cover ? [cover, ...pages] : pages;
  }

  return { element: spreads, show, all: () => all };
}
