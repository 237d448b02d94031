// A colour, from a swatch or by its name.

import { element } from "../../dom.js";
import { lineBox } from "./plain.js";
import { isLine, textOf } from "./values.js";

/** The browser knows the same colour names as the book's reader. */
function hexOf(typed) {
  const name = typed.replace(/\s/g, "").replace(/^(?=[0-9a-f]{6}$)/i, "#");
  if (!CSS.supports("color", name)) return undefined;
  const pen = element("canvas").getContext("2d");
  pen.fillStyle = name;
  return pen.fillStyle.startsWith("#") ? pen.fillStyle : undefined;
}

export function colour(field, link) {
  const swatch = element("input", { type: "color", "aria-label": `${field.label}: pick a colour` });
  function paint(typed) {
    const hex = hexOf(typed);
    swatch.value = hex ?? "#1759a8";
    swatch.classList.toggle("field-unset", !hex);
  }
  const placeholder = field.placeholder || "A name such as teal";
  const control = lineBox({ placeholder }, (typed) => {
    paint(typed);
    link.type(typed || undefined);
  });
  swatch.oninput = () => {
    control.value = swatch.value;
    control.oninput();
  };
  return {
    element: element("div", { className: "field-row" }, swatch, control),
    control,
    fits: isLine,
    show(value) {
      control.value = textOf(value);
      paint(control.value);
    },
  };
}
