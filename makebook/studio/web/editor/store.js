// The book's file as the forms see it: what was saved, and the changes that wait their turn.
// Each change names the revision that it was made on, so the server never overwrites unseen work.

import { get, post, Refusal } from "../server.js";
import { hear, tell } from "../state.js";
import { applied, stillFits } from "./paths.js";

const TYPING_PAUSE = 150; // ms

export let saved = { data: null };
/** Set while a change of ours and one made in the file disagree, and the user must choose. */
export let clash = null;
export let refusal = "";

let queue = [];
let sending = null;
let timer;
let arrivals = 0;

const waitingEdits = () => queue.flatMap((job) => job.edits ?? []);
export const isSaving = () => queue.length > 0;
export const currentData = () => saved.data && waitingEdits().reduce(applied, saved.data);

function receive(document) {
  if (document.file !== saved.file) {
    const lost = `Your last change to ${saved.file} was not saved, since another book was opened.`;
    [refusal, queue, clash] = [isSaving() ? lost : "", [], null];
  }
  saved = document;
  arrivals += 1;
}

function enqueue(job, pause = 0) {
  const last = queue.at(-1);
  if (job.merge && last?.merge === job.merge && last !== sending) queue.pop();
  queue.push(job);
  refusal = "";
  clearTimeout(timer);
  if (pause) timer = setTimeout(send, pause);
  else send();
  tell("document");
}

export const edit = (...edits) => enqueue({ route: "edit", edits });
export const step = (route) => enqueue({ route });

export function setValue(path, value, { typing = false } = {}) {
  const edits = [value === undefined ? { op: "remove", path } : { op: "set", path, value }];
  if (typing) enqueue({ route: "edit", edits, merge: JSON.stringify(path) }, TYPING_PAUSE);
  else edit(...edits);
}

async function send() {
  while (queue.length && !sending && !clash) {
    const job = queue[0];
    const { route, ...content } = job;
    sending = job;
    try {
      const { file, revision } = saved;
      const document = await post(`/api/${route}`, { ...content, file, revision });
      queue.shift();
      receive(document);
    } catch (error) {
      if (!(error instanceof Refusal)) return; // the change waits for the server to return
      if (error.body.document) meetOtherChange(error.body.document, error.message);
      else [refusal, queue] = [error.message, []]; // later edits rest on this one
    } finally {
      sending = null;
      tell("document");
    }
  }
}

function meetOtherChange(theirs, message) {
  const before = saved.data;
  receive(theirs);
  if (queue.some((job) => !job.edits)) refusal = message;
  queue = queue.filter((job) => job.edits);
  clash = waitingEdits().find((each) => !stillFits(each, before, theirs.data)) ?? null;
}

export function settleClash(keepsOurs) {
  clash = null;
  if (!keepsOurs) queue = [];
  send();
  tell("document");
}

async function refresh() {
  const asked = arrivals;
  const document = await get("/api/document").catch(() => null);
  if (!document || asked !== arrivals) return;
  if (isSaving() && document.file === saved.file) return; // sending them will meet the change
  receive(document);
  tell("document");
}

export function followFile() {
  let seen;
  hear("book", ({ file, revision, building }) => {
    const news = JSON.stringify([file, revision, building]);
    if (file && news !== seen) refresh();
    seen = news;
  });
  hear("connection", (isBack) => isBack && send().then(refresh));
  hear("another", ({ number }) => enqueue({ route: "another", number }));
  hear("save-now", send);
  addEventListener("focus", () => saved.file && refresh());
  addEventListener("beforeunload", (event) => {
    send();
    if (isSaving()) event.preventDefault();
  });
}
