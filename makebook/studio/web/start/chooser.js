// The three choices, and the button. They are radio buttons, so the arrow keys move among them.

import { element } from "../dom.js";

const picture = (src) => element("img", { src, alt: "", loading: "lazy" });

function option(name, value, ...content) {
  const input = element("input", { type: "radio", name, value });
  return element("label", { className: `start-option start-${name}` }, input, ...content);
}

function step(number, question, className, ...content) {
  const badge = element("span", { "aria-hidden": "true" }, number);
  const options = element("div", { className }, ...content);
  return element("fieldset", {}, element("legend", {}, badge, question), options);
}

const words = ({ label, about }) => [element("b", {}, label), element("small", {}, about)];

function shelves(starters) {
  const card = (each) =>
    option("starter", each.name, picture(`/thumbnail/starter/${each.name}.png`), words(each));
  return [...new Set(starters.map((each) => each.shelf))].flatMap((shelf) => [
    element("h3", {}, shelf),
    ...starters.filter((each) => each.shelf === shelf).map(card),
  ]);
}

function topicOptions(topics) {
  const none = element("span", { className: "start-none", "aria-hidden": "true" });
  return [
    ...Object.entries(topics).map(([name, label]) =>
      option("topic", name, picture(`/thumbnail/topic/${name}.png`), label),
    ),
    option("topic", "", none, "None"),
  ];
}

export function makeChooser({ starters, topics, papers, folder }, start) {
  const preview = element("img", { className: "start-preview" });
  const note = element("p", { className: "start-note", "aria-live": "polite" });
  const fault = element("p", { className: "start-fault", role: "alert" });
  const button = element("button", { className: "primary" }, "Make my book");
  const paperOptions = Object.entries(papers).map(([name, it]) => option("paper", name, words(it)));
  const form = element(
    "form",
    { className: "start-choices" },
    step(1, "What is it for?", "start-starters", shelves(starters)),
    element(
      "div",
      { className: "start-order" },
      preview,
      step(2, "Which topic?", "start-topics", topicOptions(topics)),
      step(3, "Which paper?", "start-papers", paperOptions),
      element("div", { className: "start-go" }, note, fault, button),
      element("p", { className: "start-folder" }, `It is saved in ${folder}`),
    ),
  );
  const wished = {}; // what the user picked stays picked, wherever the starter allows it

  /** Only what suits the starter can be chosen. */
  function offer(name, allowed, usual) {
    const value = allowed.includes(wished[name]) ? wished[name] : usual;
    for (const input of form.elements[name]) {
      input.disabled = !allowed.includes(input.value);
      input.checked = input.value === value;
    }
    return value;
  }

  function show() {
    const chosen = starters.find((each) => each.name === form.elements.starter.value);
    const topic = offer("topic", chosen.topics, chosen.topic);
    const paper = offer("paper", chosen.papers, chosen.paper);
    const isUsual = topic === chosen.topic && paper === chosen.paper;
    const query = isUsual ? "" : `?${new URLSearchParams({ topic, paper })}`;
    preview.src = `/thumbnail/starter/${chosen.name}.png${query}`;
    preview.alt = `Two pages of your book: ${chosen.label}`;
    note.textContent = chosen.note;
  }

  form.addEventListener("change", ({ target }) => {
    wished[target.name] = target.value;
    show();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    button.disabled = true;
    fault.textContent = "";
    try {
      await start(Object.fromEntries(new FormData(form)));
    } catch (error) {
      fault.textContent = error.message;
      button.disabled = false;
    }
  });
  form.elements.starter.value = starters[0].name;
  show();
  return form;
}
