// Several things in order: ticked where they are few, and else picked in the dialog.

import { element } from "../../dom.js";
import { hasPictures, pictureOf, usualOf } from "./choice.js";
import { pickByPicture, thumbnail } from "./picker.js";
import { uploader } from "./upload.js";
import { choiceFor, findChoice, isFlat, itemsOf, orNothing } from "./values.js";

const MOST_TICKED = 20;

function byTicks(field, held) {
  const box = element("div", { className: "field-ticks" });
  const inputs = new Map();
  function addTick({ value, label }) {
    const input = element("input", { type: "checkbox" });
    input.onchange = () => (input.checked ? held.add(value) : held.remove(value));
    inputs.set(value, input);
    box.append(element("label", {}, input, label));
  }
  field.choices.forEach(addTick);
  function show(values) {
    for (const value of values) if (!inputs.has(value)) addTick(choiceFor(field.choices, value));
    for (const [value, input] of inputs) input.checked = values.includes(value);
  }
  return { parts: [box], show };
}

function byDialog(field, held) {
  const chips = element("ol", { className: "field-chips" });
  const button = element("button", { type: "button", className: "field-pick" });
  button.setAttribute("aria-haspopup", "dialog");
  button.onclick = async () => {
    const chosen = held.values();
    const own = [...new Set(chosen)]
      .filter((value) => !findChoice(field.choices, value))
      .map((value) => ({ value, label: value, picture: pictureOf(field, value), group: "Yours" }));
    const offered = [...own, ...field.choices];
    const picked = await pickByPicture({
      title: field.label,
      choices: offered,
      chosen,
      several: true,
    });
    if (picked) held.set(picked);
  };
  function drawChip(value, index) {
    const { label } = choiceFor(field.choices, value);
    const picture = pictureOf(field, value);
    const remove = element("button", { type: "button", "aria-label": `Remove ${label}` }, "×");
    remove.onclick = () => {
      held.set(held.values().filter((_, at) => at !== index));
      button.focus();
    };
    const name = element("span", {}, label);
    return element("li", {}, picture && thumbnail(picture, "field-thumb"), name, remove);
  }
  function show(values) {
    const name = values.length ? `${values.length} picked` : usualOf(field);
    chips.replaceChildren(...values.map(drawChip));
    button.classList.toggle("field-unset", !values.length);
    button.setAttribute("aria-label", `${field.label}: ${name}`);
    button.replaceChildren(
      element("span", {}, name),
      element("span", { className: "field-link" }, values.length ? "Change…" : "Choose…"),
    );
  }
  return { parts: [button, chips], show };
}

function ownEntry(field, held) {
  const label = `${field.label}: add your own`;
  const box = element("input", { type: "text", placeholder: "Or type one", "aria-label": label });
  const add = element("button", { type: "button" }, "Add");
  add.onclick = () => {
    itemsOf(box.value).forEach(held.add);
    box.value = "";
  };
  box.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing) add.click();
  };
  return element("div", { className: "field-row" }, box, add);
}

export function choices(field, link) {
  const read = (value) => itemsOf(value).map((item) => choiceFor(field.choices, item).value);
  const held = {
    values: () => read(link.value()),
    set: (values) => link.set(orNothing(values)),
    add: (value) => held.set([...held.values(), value]),
    remove: (value) => held.set(held.values().filter((other) => other !== value)),
  };
  const isFew = !hasPictures(field) && field.choices.length <= MOST_TICKED;
  const { parts, show } = (isFew ? byTicks : byDialog)(field, held);
  const own = field.free && ownEntry(field, held);
  const upload = field.upload && uploader(field, link, held.add, { several: true });
  return {
    element: element("div", { className: "field-stack" }, parts, own, upload),
    fits: isFlat,
    show: (value) => show(read(value)),
  };
}
