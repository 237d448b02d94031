// What the address remembers after its #, so that a reload or a bookmark opens the same view.

const fields = () => new URLSearchParams(location.hash.slice(1));

export const recall = (name) => fields().get(name);

/** An empty value removes its name. */
export function remember(values) {
  const kept = fields();
  for (const [name, value] of Object.entries(values)) {
    if (value) kept.set(name, value);
    else kept.delete(name);
  }
  if (`${kept}` !== `${fields()}`) history.replaceState(null, "", `#${kept}`);
}
