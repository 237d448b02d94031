// The switch for the guides, and the links to the PDFs.

import { element } from "../dom.js";
import { isStudio } from "../server.js";
import { recall, remember } from "./address.js";
import { legend } from "./guides.js";

const NAMES = { book: "Book", cover: "Cover", booklet: "Booklet", answers: "Answers" };

function link(name) {
  const text = `${NAMES[name] ?? name} PDF`;
  return element("a", { href: `/${name}.pdf`, target: "_blank" }, text);
}

export function makeFooter(pane) {
  const checked = recall("guides") ? recall("guides") === "on" : !isStudio;
  const guides = element("input", { id: "guides", type: "checkbox", checked });
  pane.classList.toggle("unguided", !checked);
  guides.onchange = () => {
    pane.classList.toggle("unguided", !guides.checked);
    remember({ guides: guides.checked ? "on" : "off" });
  };
  const links = element("nav", { "aria-label": "PDFs" });
  const label = element("label", {}, guides, "Guides");
  const keys = element("span");

  function show(book) {
    const onCover = (book?.coverGuides ?? []).map((guide) => guide.kind);
    keys.replaceChildren(legend(["trim", "margin", ...onCover]));
    links.replaceChildren(...(book?.pdfs ?? []).map(link));
  }

  return { element: element("div", { className: "underbar" }, label, keys, links), show };
}
