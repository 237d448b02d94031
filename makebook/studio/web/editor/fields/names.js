// The class list: pasted names, with or without levels, or the file that holds them.

import { element } from "../../dom.js";
import { isFileName, readPupils, valueOfPupils, writePupils } from "./pupils.js";
import { uploader } from "./upload.js";
import { counted } from "./values.js";
import { pasteBox } from "./words.js";

const EXAMPLE =
  "Paste or type the names, one on each line.\nA level may follow a name:\n\nEmma, easy\nNoah";

function tally(text) {
  if (isFileName(text)) return "The names are read from this file.";
  const pupils = readPupils(text);
  const levelled = pupils.filter(({ level }) => level).length;
  if (!pupils.length) return "";
  return counted(pupils.length, "pupil") + (levelled ? `, ${levelled} with a level` : "");
}

export function names(field, link) {
  const save = (typed) => link.type(isFileName(typed) ? typed.trim() : valueOfPupils(typed));
  const { control, status, fill } = pasteBox(EXAMPLE, save, tally);
  control.spellcheck = false;
  return {
    element: element("div", {}, control, status, field.upload && uploader(field, link, link.set)),
    control,
    fits: (value) => writePupils(value) !== undefined,
    show: (value = "") => fill(writePupils(value)),
  };
}
