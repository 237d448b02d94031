// Bringing in a file: dropped on the field, chosen by button, or already in the book's folder.

import { element } from "../../dom.js";
import { get, post } from "../../server.js";

const PICTURES = ".png,.jpg,.jpeg,.svg,.svgz,.webp,.gif";
const PURPOSES = {
  picture: { noun: "a picture", accept: PICTURES },
  art: { noun: "pictures", accept: PICTURES },
  font: { noun: "a font", accept: ".ttf,.otf,.ttc" },
  list: { noun: "a list", accept: ".txt,.csv,.tsv,.xlsx,.xlsm,.sdk,.sdm,.sdx,.ss" },
  catalogue: { noun: "a translation", accept: ".toml,.yaml,.yml" },
  edition: { noun: "an edition.json", accept: ".json" },
};
const megabytes = (bytes) => `${Number((bytes / (bytes % 1000 ? 2 ** 20 : 1e6)).toFixed(1))} MB`;

export const hasFiles = (event) => event.dataTransfer?.types.includes("Files");

function takeDrops(root, take) {
  const light = (isOver) => root.classList.toggle("field-dropping", isOver);
  root.addEventListener("dragover", (event) => light(hasFiles(event)));
  root.addEventListener("dragleave", () => light(false));
  root.addEventListener("drop", (event) => {
    light(false);
    if (!hasFiles(event)) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
}

/** `use(value)` is given what to put in the book for each file. */
export function uploader(field, link, use, { several = field.upload === "art" } = {}) {
  const purpose = field.upload;
  const { noun, accept } = PURPOSES[purpose] ?? { noun: "a file" };
  const input = element("input", { type: "file", accept, multiple: several, hidden: true });
  const button = element("button", { type: "button" }, `Add ${noun}…`);
  button.setAttribute("aria-label", `Add ${noun}: ${field.label}`);
  const hint = element("span", { className: "field-aside", role: "status" });
  const progress = element("progress", { hidden: true, "aria-label": "Copying" });
  const folder = element("select", {
    hidden: true,
    "aria-label": `${field.label}: in your folder`,
  });
  const box = element("div", { className: "field-upload" }, button, hint, progress, folder, input);
  let limit;
  let offered;

  async function look() {
    const found = await get(`/api/files?purpose=${purpose}`).catch(() => ({ files: [] }));
    limit = found.limit;
    const most = limit ? `, up to ${megabytes(limit)}${several ? " each" : ""}` : "";
    if (progress.hidden)
      hint.textContent = `or drop ${purpose === "art" ? "them" : "it"} here${most}`;
    if (offered === found.files.join("\n")) return;
    offered = found.files.join("\n");
    const options = found.files.map((name) => new Option(name, name));
    folder.replaceChildren(new Option("Or use one from your book’s folder…", ""), ...options);
    folder.hidden = !options.length;
  }

  async function send(file) {
    if (file.size > limit) {
      throw new Error(`It is over the limit of ${megabytes(limit)}. Choose a smaller file.`);
    }
    const query = new URLSearchParams({ name: file.name, purpose });
    return (await post(`/api/upload?${query}`, file)).value;
  }

  async function take(files) {
    if (files.length > 1 && !several) return link.refuse(["This takes one file. Drop just one."]);
    const [values, refusals] = [new Set(), []];
    progress.hidden = false;
    progress.max = files.length;
    progress.removeAttribute("value");
    for (const [done, file] of files.entries()) {
      hint.textContent = `Copying ${file.name} (${done + 1} of ${files.length})`;
      try {
        values.add(await send(file));
      } catch ({ message }) {
        refusals.push(message.includes(file.name) ? message : `${file.name}: ${message}`);
      }
      progress.value = done + 1;
    }
    progress.hidden = true;
    for (const value of values) use(value);
    link.refuse(refusals);
    return look();
  }

  button.onclick = () => input.click();
  input.onchange = () => {
    take([...input.files]);
    input.value = "";
  };
  folder.onfocus = look;
  folder.onchange = () => {
    if (folder.value) use(folder.value);
    folder.value = "";
  };
  takeDrops(link.root, take);
  // The folder is read whenever the field comes into view, so closed panels cost nothing.
  new IntersectionObserver((seen) => seen.at(-1).isIntersecting && look()).observe(box);
  return box;
}
