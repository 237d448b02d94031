// Asking the server. A refusal is thrown, with the server's own words as its message.

const tokenIn = (page) => page.querySelector("meta[name=token]").content;
let token = tokenIn(document);
export const isStudio = Boolean(token);

export class Refusal extends Error {
  constructor(status, body) {
    super(body.error);
    Object.assign(this, { status, body });
  }
}

async function answer(request) {
  const response = await request.catch(() => {
    throw new TypeError("The studio is not running. Start it again, and this page will carry on.");
  });
  const isJson = response.headers.get("Content-Type")?.includes("json");
  const body = isJson ? await response.json() : { error: await response.text() };
  if (!response.ok) throw new Refusal(response.status, body);
  return body;
}

export const get = (path) => answer(fetch(path));

const underWay = new Set();

/** A file is sent as it is, and anything else as JSON. */
export function post(path, content = {}) {
  const reply = deliver(path, content);
  const forget = () => underWay.delete(reply);
  underWay.add(reply);
  reply.then(forget, forget);
  return reply;
}

/** Waits until every change has been answered, those that were queued behind one too. */
export async function settled() {
  do {
    await Promise.allSettled(underWay);
    await new Promise((resolve) => setTimeout(resolve));
  } while (underWay.size);
}

async function deliver(path, content) {
  const isFile = content instanceof Blob;
  const type = isFile ? "application/octet-stream" : "application/json";
  const body = isFile ? content : JSON.stringify(content);
  const send = () => {
    const headers = { "X-Makebook-Token": token, "Content-Type": type };
    return answer(fetch(path, { method: "POST", headers, body }));
  };
  try {
    return await send();
  } catch (error) {
    if (!error.body?.staleToken) throw error;
    await renewToken();
    return send();
  }
}

/** A restarted studio has a new token, which it writes only in its page. */
async function renewToken() {
  const markup = await (await fetch("/")).text();
  token = tokenIn(new DOMParser().parseFromString(markup, "text/html"));
}
