// A setting that names a file of the user's, or several.

import { element } from "../../dom.js";
import { lineBox, list } from "./plain.js";
import { uploader } from "./upload.js";
import { isLine, textOf } from "./values.js";

export const pictureAddress = (name) => `/api/picture?${new URLSearchParams({ name })}`;

export function file(field, link) {
  const placeholder = field.placeholder || "None";
  const control = lineBox({ placeholder }, (typed) => link.type(typed || undefined));
  const preview = element("img", { className: "field-thumb", alt: "", hidden: true });
  function showPreview() {
    preview.hidden = true;
    if (field.upload === "picture" && control.value) preview.src = pictureAddress(control.value);
  }
  preview.onload = () => {
    preview.hidden = !control.value;
  };
  control.onchange = showPreview;
  const row = element("div", { className: "field-row" }, preview, control);
  return {
    element: element("div", {}, row, field.upload && uploader(field, link, link.set)),
    control,
    fits: isLine,
    show(value) {
      control.value = textOf(value);
      showPreview();
    },
  };
}

/** Many pictures are one folder, and so one value. */
export const files = (field, link) => (field.upload === "art" ? file : list)(field, link);
