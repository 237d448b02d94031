// A value that may be given in parts, such as a margin for each side, beside its plain form.

import { element } from "../../dom.js";
import { applied, valueAt } from "../paths.js";
import { isBlank, isMap, isScalar, orNothing } from "./values.js";

const UNFINISHED = "This is saved once each part is filled in.";
const listed = (parts) =>
  new Intl.ListFormat("en-GB").format(parts.map(({ label }) => label.toLowerCase()));

/** The parts of one value. `onChange` hears of it only while it is whole. */
function makeGroup(parts, makeField, onChange) {
  let held = parts.map(() => undefined);
  const built = (values) =>
    parts.reduce(
      (whole, { path }, at) =>
        isBlank(values[at]) ? whole : applied(whole, { op: "set", path, value: values[at] }),
      typeof parts[0].path[0] === "number" ? [] : {},
    );
  const isWhole = () => parts.every((part, at) => !part.required || !isBlank(held[at]));
  const status = element("p", { className: "field-aside", role: "status" });
  const views = parts.map((part, at) =>
    makeField(part, (value, how) => {
      held[at] = value;
      status.textContent = isWhole() ? "" : UNFINISHED;
      if (isWhole()) onChange(orNothing(built(held)), how);
    }),
  );
  const boxes = views.map((view) => view.element);
  function show(values) {
    held = values;
    for (const [at, view] of views.entries()) view.show(held[at]);
    status.textContent = isWhole() ? "" : UNFINISHED;
  }
  return {
    element: element("div", {}, element("div", { className: "field-parts" }, boxes), status),
    value: () => (isWhole() ? orNothing(built(held)) : undefined),
    show,
  };
}

const valuesIn = (parts, value) => parts.map(({ path }) => valueAt(value, path));
const leaves = (value) => (isScalar(value) ? [value] : Object.values(value).flatMap(leaves));

/** Whether the parts' fields would show all of it. */
function isMadeOf(parts, value) {
  const shown = valuesIn(parts, value).filter((each) => each !== undefined);
  return !isScalar(value) && shown.every(isScalar) && shown.length === leaves(value).length;
}

function eitherOne(field, link, plainWidget, makeField) {
  const plain = plainWidget(field, link);
  const group = makeGroup(field.parts, makeField, link.type);
  const tick = element("input", { type: "checkbox" });
  const label = element("label", { className: "field-tick" }, tick, `Set ${listed(field.parts)}`);
  function turn(isOn) {
    tick.checked = plain.element.hidden = isOn;
    group.element.hidden = !isOn;
  }
  tick.onchange = () => {
    const now = link.value();
    turn(tick.checked);
    if (!tick.checked) return isScalar(now) || link.set(undefined);
    // One margin for all is where each side starts from.
    return group.show(field.parts.map(() => (field.choices ? undefined : now)));
  };
  return {
    element: element("div", { className: "field-stack" }, plain.element, label, group.element),
    control: plain.control,
    fits: (value) => plain.fits(value) || isMadeOf(field.parts, value),
    show(value) {
      turn(!isScalar(value));
      plain.show(isScalar(value) ? value : undefined);
      group.show(valuesIn(field.parts, value));
    },
  };
}

/** Several take turns: first those that are ticked, and then the user's own. */
function several(field, link, plainWidget, makeField) {
  const itemsIn = (value) => (isBlank(value) ? [] : [value].flat());
  const ticked = () => itemsIn(link.value()).filter(isScalar);
  let groups = [];
  const joined = (plainValues) =>
    orNothing([...plainValues, ...groups.map((group) => group.value()).filter(Boolean)]);
  const set = (values = []) => link.set(joined(values));
  const plain = plainWidget(field, { ...link, value: () => ticked().join(), set });
  const own = element("div", { className: "field-stack" });
  const add = element("button", { type: "button", className: "field-add" });
  add.textContent = `Add your own ${listed(field.parts)}`;

  function addGroup(value) {
    const group = makeGroup(field.parts, makeField, () => link.type(joined(ticked())));
    const remove = element("button", { type: "button", className: "field-link" });
    remove.textContent = `Remove this ${listed(field.parts)}`;
    remove.onclick = () => {
      groups = groups.filter((other) => other !== group);
      set(ticked());
      add.focus();
    };
    group.show(valuesIn(field.parts, value));
    groups.push(group);
    return own.appendChild(element("div", { className: "field-own" }, group.element, remove));
  }

  add.onclick = () => addGroup().querySelector("button, input").focus();
  return {
    element: element("div", { className: "field-stack" }, plain.element, own, add),
    fits: (value) => itemsIn(value).every((item) => isScalar(item) || isMadeOf(field.parts, item)),
    show(value) {
      groups = [];
      own.replaceChildren();
      itemsIn(value).filter(isMap).forEach(addGroup);
      plain.show(ticked().join());
    },
  };
}

/** `makeField` is passed in, since a field holds parts and each part is a field. */
export const inParts = (field, ...rest) =>
  (field.control === "choices" ? several : eitherOne)(field, ...rest);
