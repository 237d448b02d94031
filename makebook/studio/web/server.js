// Asking the server. A refusal is thrown, with the server's own words as its message.

const token = document.querySelector("meta[name=token]").content;
export const isStudio = Boolean(token);

export class Refusal extends Error {
  constructor(status, body) {
    super(body.error);
    Object.assign(this, { status, body });
  }
}

async function answer(request) {
  const response = await request;
  const isJson = response.headers.get("Content-Type")?.includes("json");
  const body = isJson ? await response.json() : { error: await response.text() };
  if (!response.ok) throw new Refusal(response.status, body);
  return body;
}

export const get = (path) => answer(fetch(path));

/** A file is sent as it is, and anything else as JSON. */
export function post(path, content = {}) {
  const isFile = content instanceof Blob;
  const type = isFile ? "application/octet-stream" : "application/json";
  const headers = { "X-Makebook-Token": token, "Content-Type": type };
  const body = isFile ? content : JSON.stringify(content);
  return answer(fetch(path, { method: "POST", headers, body }));
}
