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

/** A file is sent as it is, and anything else as JSON. */
export async function post(path, content = {}) {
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
export async function renewToken() {
  const markup = await (await fetch("/")).text();
  token = tokenIn(new DOMParser().parseFromString(markup, "text/html"));
}
