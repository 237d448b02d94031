// One of a few things: picked by picture where there are pictures, and else from a menu.

import { element } from "../../dom.js";
import { pictureAddress } from "./file.js";
import { pickByPicture, thumbnail } from "./picker.js";
import { lineBox } from "./plain.js";
import { uploader } from "./upload.js";
import { findChoice, isBlank, isLine, textOf } from "./values.js";

const OTHER = "other";
export const hasPictures = (field) => field.choices.some((choice) => choice.picture);
export const usualOf = (field) => field.placeholder || "Automatic";

export function pictureOf(field, value) {
  const isOwn = field.upload === "picture" && /\.\w+$/.test(textOf(value));
  return findChoice(field.choices, value)?.picture ?? (isOwn ? pictureAddress(value) : undefined);
}

function byPicture(field, link) {
  const control = element("button", { type: "button", className: "field-pick" });
  control.setAttribute("aria-haspopup", "dialog");
  control.onclick = async () => {
    const chosen = findChoice(field.choices, link.value())?.value;
    const value = await pickByPicture({ title: field.label, choices: field.choices, chosen });
    if (value !== undefined) link.set(value);
  };
  function show(value) {
    const usual = findChoice(field.choices, field.default ?? field.placeholder);
    const picture = isBlank(value) ? usual?.picture : pictureOf(field, value);
    const known = findChoice(field.choices, value);
    const name = isBlank(value) ? usualOf(field) : (known?.label ?? textOf(value));
    control.classList.toggle("field-unset", isBlank(value));
    control.setAttribute("aria-label", `${field.label}: ${name}`);
    control.replaceChildren(
      picture ? thumbnail(picture, "field-thumb") : "",
      element("span", {}, name),
      element("span", { className: "field-link" }, isBlank(value) ? "Choose…" : "Change…"),
    );
  }
  return { control, show };
}

function byMenu(field, link, other) {
  const control = element("select");
  const groups = new Map([[undefined, control]]);
  const stray = element("option", { value: OTHER });
  const saysSo = /^Automatic$|usual$/.test(usualOf(field));
  control.append(new Option(`${usualOf(field)}${saysSo ? "" : " (usual)"}`, ""));
  for (const [index, { label, group }] of field.choices.entries()) {
    if (group && !groups.has(group)) {
      groups.set(group, control.appendChild(element("optgroup", { label: group })));
    }
    groups.get(group || undefined).append(new Option(label, index));
  }
  control.append(stray);
  control.onchange = () => {
    if (control.value !== OTHER) return link.set(field.choices[control.value]?.value);
    other.hidden = !field.free;
    return other.focus();
  };
  function show(value) {
    const index = field.choices.indexOf(findChoice(field.choices, value));
    const isStray = index < 0 && !isBlank(value);
    stray.textContent = field.free ? "Something else…" : textOf(value);
    stray.hidden = stray.disabled = !field.free && !isStray;
    control.value = isBlank(value) ? "" : isStray ? OTHER : index;
    control.classList.toggle("field-unset", isBlank(value));
    other.hidden = !(field.free && isStray);
  }
  return { control, show };
}

export function choice(field, link) {
  const pictured = hasPictures(field);
  function onText(typed) {
    link.type(typed || undefined);
    if (pictured) main.show(typed);
  }
  const other = lineBox({ placeholder: pictured ? "Or type your own" : "Type it here" }, onText, {
    "aria-label": `${field.label}: your own`,
    hidden: !field.free,
  });
  const main = pictured ? byPicture(field, link) : byMenu(field, link, other);
  const upload = field.upload && uploader(field, link, link.set);
  return {
    element: element("div", { className: "field-stack" }, main.control, other, upload),
    control: main.control,
    fits: isLine,
    show(value) {
      other.value = findChoice(field.choices, value) ? "" : textOf(value);
      main.show(value);
    },
  };
}
