// A finished build: its files, preflight's verdict, and what to tell the printer.

import { element } from "../dom.js";
import { explained } from "../editor/explaining.js";
import { counted } from "../editor/fields/values.js";
import { settingLink } from "../setting-link.js";

const PDFS = {
  book: ["Book", "Every page, ready to print"],
  cover: ["Cover", "The front, to print by itself"],
  answers: ["Answer key", "Printed apart from the book"],
  booklet: ["Booklet", "Two pages a side, to fold and staple"],
};
const FOR_A_PRINTER = {
  book: ["Interior", "Upload this as the manuscript"],
  cover: ["Cover", "Back, spine and front"],
};
const EXPORTS = {
  png: ["Pictures", "Every page and puzzle as a PNG"],
  pptx: ["PowerPoint", "Slides to edit or show, and their fonts"],
  listing: ["Shop listing pictures", "For the book’s page in a shop"],
};
const EXTRAS = {
  svg: ["Drawings (SVG)", "Each puzzle, sharp at any size"],
  edition: ["Edition record", "Keep it to reprint this very book"],
};

const list = (lines) =>
  element(
    "ul",
    {},
    lines.map((line) => element("li", {}, line)),
  );
const part = (title, ...children) => element("section", {}, element("h3", {}, title), ...children);
const size = (bytes) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

export function notice(tone, title, lines = []) {
  const properties = {
    className: `build-notice ${tone}`,
    role: tone === "bad" ? "alert" : undefined,
  };
  return element("div", properties, element("strong", {}, title), lines.length > 0 && list(lines));
}

/** Each leads to its field, and is said once. */
export function links(notes) {
  const unique = new Map(notes.map(explained).map((note) => [JSON.stringify(note), note]));
  return [...unique.values()].map(settingLink);
}

function row([label, help, form], ...actions) {
  const words = element(
    "div",
    {},
    element("strong", {}, label),
    form && element("span", {}, ` ${form}`),
    element("small", {}, help),
  );
  return element("li", {}, words, ...actions);
}

function fileRow(key, [label, help], file) {
  const link = (text, properties) => {
    const common = { href: `/api/build/file/${key}`, "aria-label": `${text}: ${label}` };
    return element("a", { className: "button", ...common, ...properties }, text);
  };
  return row(
    [label, help, file.name.endsWith(".zip") ? "zip" : size(file.size)],
    key in PDFS && link("Open", { target: "_blank" }),
    link("Download", {
      id: `build-${key}`,
      download: file.name,
      className: key === "book" ? "button primary" : "button",
    }),
  );
}

function exportRow(key, words, job, makeExport) {
  const text = job.running && job.task === key ? "Making…" : "Make";
  const properties = {
    type: "button",
    id: `build-${key}`,
    "aria-label": `${text}: ${words[0]}`,
    "aria-disabled": job.running, // and not disabled, which would drop the focus
    onclick: () => job.running || makeExport(key),
  };
  return row(words, element("button", properties, text));
}

function verdict({ preflight, printer }) {
  if (!preflight) return notice("warn", "The print check was stopped before it finished.");
  if (preflight.findings.length)
    return notice("bad", "The print check found", links(preflight.findings));
  return notice(
    "good",
    `Passed the print check${printer ? ` for ${printer}` : ""}`,
    preflight.checked,
  );
}

export function results(job, makeExport) {
  const { files, printer, preflight, pages, puzzles, folder } = job.built;
  const rows = (names) =>
    Object.entries(names).map(([key, words]) => {
      if (files[key]) return fileRow(key, words, files[key]);
      return key in EXPORTS && exportRow(key, words, job, makeExport);
    });
  const offered = (names) => element("ul", { className: "build-files" }, rows(names));
  const warnings = [
    ...job.built.warnings,
    ...(preflight?.advice ?? []),
    ...Object.values(files).flatMap((file) => file.warnings),
  ];
  const steps = job.built.steps.flatMap(([asked, answer]) => [
    element("dt", {}, asked),
    element("dd", {}, answer),
  ]);
  const left = [
    part("To print", offered({ ...PDFS, ...(printer && FOR_A_PRINTER) })),
    part("To use elsewhere", offered({ ...EXPORTS, ...EXTRAS })),
  ];
  const right = [
    verdict(job.built),
    warnings.length > 0 && notice("warn", "Worth a look", links(warnings)),
    part(
      printer ? `On ${printer}’s form, choose` : "In the print window, choose",
      element("dl", {}, steps),
      printer && element("p", {}, "After any change, upload both files again. Order a proof copy."),
    ),
  ];
  const facts = `${counted(pages, "page")} and ${counted(puzzles, "puzzle")}, saved in `;
  return [
    element("p", {}, facts, element("span", { className: "build-folder" }, folder)),
    element(
      "div",
      { className: "build-columns" },
      element("div", {}, left),
      element("div", {}, right),
    ),
  ];
}
