// Reordering cards by dragging them.

const MARKS = ["drop-before", "drop-after"];

export function letDrag(cards, move) {
  let from = null;
  const unmark = () => {
    for (const card of cards) card.element.classList.remove(...MARKS);
  };
  for (const [place, { top, element }] of cards.entries()) {
    top.ondragstart = (event) => {
      from = place;
      event.dataTransfer.effectAllowed = "move";
      event.dataTransfer.setData("application/x-section", String(place));
    };
    top.ondragend = () => {
      from = null;
      unmark();
    };
    element.ondragover = (event) => {
      if (from === null) return;
      event.preventDefault();
      unmark();
      if (from !== place) element.classList.add(MARKS[Number(place > from)]);
    };
    element.ondrop = () => from !== null && from !== place && move(from, place);
  }
}
