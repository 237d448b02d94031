// Making elements. Text goes in as text, so nothing that a user wrote can become markup.

export const byId = (id) => document.getElementById(id);

/** Names with a hyphen, `role` and `for` are attributes; the rest are properties. */
export function element(tag, properties = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined) continue;
    if (/-|^role$|^for$|^list$/.test(name)) node.setAttribute(name, value);
    else node[name] = value;
  }
  node.append(...children.flat().filter((child) => child || child === 0));
  return node;
}
