// The book as the server last described it, and messages between the parts of the page.

import { get } from "./server.js";

const messages = new EventTarget();
const PAUSE = 100; // ms

/** The last answer from /state. */
export let book = null;

export const tell = (name, detail) => messages.dispatchEvent(new CustomEvent(name, { detail }));
export const hear = (name, act) => messages.addEventListener(name, (event) => act(event.detail));

/** Tells "book" whenever the state changes, and "connection" when the server goes or returns. */
export async function follow(returnToBook) {
  let [last, isConnected] = ["", true];
  for (;;) {
    const next = await get("/state").catch(() => null);
    if (next && !next.file && (await returnToBook())) continue;
    if (isConnected !== Boolean(next)) {
      isConnected = Boolean(next);
      tell("connection", isConnected);
    }
    if (next && JSON.stringify(next) !== last) {
      [book, last] = [next, JSON.stringify(next)];
      tell("book", book);
    }
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
  }
}
