// The Build button, and the window that follows a build and then offers its files.

import { element } from "../dom.js";
import { get, post, settled } from "../server.js";
import { hear, tell } from "../state.js";
import { links, notice, results } from "./results.js";

const PAUSE = 150; // ms
const IDLE = { task: null, running: false, built: null };

export function mountBuild(place) {
  let [job, drawn, asking, timer] = [IDLE, "", 0, 0];

  const button = (text, onclick, className) =>
    element("button", { type: "button", onclick, className }, text);
  const start = button("Build my book", () => (job.running ? open() : build()), "primary");
  const reopen = button("Your files", open);
  const cancel = button("Cancel", () => ask(post("/api/build/cancel")));
  const again = button("Build again", build, "primary");
  const close = button("Close", () => dialog.close());
  const heading = element("h2", { id: "build-heading", tabIndex: -1, "aria-live": "polite" });
  const step = element("span", { id: "build-step" });
  const bar = element("progress", { "aria-labelledby": "build-step" });
  const working = element("div", { className: "build-working" }, step, bar, cancel);
  const body = element("div", { className: "build-body" });
  const dialog = element(
    "dialog",
    { id: "build-window", "aria-labelledby": "build-heading" },
    element("header", {}, heading, again, close),
    working,
    body,
  );
  place.append(reopen, start, dialog);

  function open() {
    drawn = ""; // the sections that its problems name may have been renamed
    show(job);
    if (!dialog.open) dialog.showModal();
    heading.focus();
  }

  async function build() {
    tell("save-now");
    asking += 1;
    show({ ...job, task: "book", running: true, problems: null, cancelled: false });
    open();
    await ask(settled().then(() => post("/api/build")));
  }

  /** Only the answer to the latest question is shown. */
  async function ask(question) {
    const turn = ++asking;
    clearTimeout(timer);
    const next = await question.catch((error) => ({
      ...job,
      running: false,
      problems: error.message.split("\n"),
    }));
    if (turn !== asking) return;
    show(next);
    if (job.running) timer = setTimeout(refresh, PAUSE);
  }

  const refresh = () => ask(get("/api/build"));
  const makeExport = (form) => ask(post("/api/build/export", { form }));

  function show(next) {
    job = next;
    const { running, progress, built } = job;
    const [hadFocus, focusedId] = [
      dialog.contains(document.activeElement),
      document.activeElement.id,
    ];
    start.textContent = running ? "Building…" : "Build my book";
    reopen.hidden = !built;
    reopen.textContent = built?.stale ? "Earlier files" : "Your files";
    again.hidden = running || Boolean(built?.preflight && !built.stale && !job.problems);
    working.hidden = !running;
    step.textContent = progress
      ? `${progress.label}: ${progress.done} of ${progress.total}`
      : "Getting ready";
    if (progress) Object.assign(bar, { max: progress.total, value: progress.done });
    else bar.removeAttribute("value");

    const look = JSON.stringify({ ...job, progress: null });
    if (look === drawn) return;
    drawn = look;
    heading.textContent = headline(job);
    body.replaceChildren(...contents(job, makeExport));
    if (hadFocus && !dialog.contains(document.activeElement))
      (document.getElementById(focusedId) ?? heading).focus();
    else if (hadFocus && document.activeElement.closest("[hidden]")) heading.focus();
  }

  let seen = {};
  hear("book", ({ file, revision, version }) => {
    if (file !== seen.file) {
      dialog.close();
      show(IDLE);
    }
    const isNew = file !== seen.file || revision !== seen.revision || version !== seen.version;
    if (file && isNew && !job.running) refresh();
    seen = { file, revision, version };
  });
  hear("connection", (isBack) => {
    if (isBack && seen.file) refresh();
  });
  show(IDLE);
}

function headline({ task, running, problems, cancelled, built }) {
  if (task === "book" && running) return "Building your book";
  if (task === "book" && problems) return "The book was not built";
  if (task === "book" && cancelled) return "Cancelled";
  if (!built) return "Nothing is built yet";
  if (built.stale) return "Your earlier files";
  return built.preflight?.findings.length
    ? "Built, but look before you print"
    : "Your book is ready";
}

function contents(job, makeExport) {
  if (job.task === "book" && job.running) return [];
  const parts = [];
  if (job.problems) parts.push(notice("bad", "This needs mending first", links(job.problems)));
  else if (job.cancelled) parts.push(notice("plain", "Stopped. No file was left half written."));
  if (job.built?.stale)
    parts.push(notice("warn", "The book has changed since these files were built."));
  return job.built ? [...parts, ...results(job, makeExport)] : parts;
}
