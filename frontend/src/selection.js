// One tooth is selected at a time, in every element that carries its number as data-tooth.
import { all } from "./dom.js";

const listeners = [];

export const onSelect = (listener) => listeners.push(listener);
export const selectedTooth = () => Number(document.body.dataset.selected);

export function select(fdi) {
  document.body.dataset.selected = fdi;
  for (const element of all("[data-tooth]")) {
    const chosen = Number(element.dataset.tooth) === fdi;
    element.classList.toggle("selected", chosen);
    if (element.matches("button")) element.setAttribute("aria-pressed", chosen);
  }
  for (const panel of all("[data-details]")) panel.hidden = Number(panel.dataset.details) !== fdi;
  for (const listener of listeners) listener(fdi);
}

export function setUpSelection() {
  const shown = document.querySelector("[data-details]");
  if (!shown) return;
  select(Number(shown.dataset.details));
  document.addEventListener("click", ({ target }) => {
    const element = target.closest("[data-tooth]");
    if (element) select(Number(element.dataset.tooth));
  });
  document.querySelector("#chart").addEventListener("keydown", moveInChart);
}

/** Left and right go along an arch; up and down go to the nearest tooth of another row. */
function moveInChart(event) {
  const direction = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  if (!direction || event.altKey) return;
  event.preventDefault();
  const from = event.target.getBoundingClientRect();
  const [next] = all("button.chart-tooth")
    .map((button) => {
      const { x, y } = button.getBoundingClientRect();
      return { button, x: Math.round(x - from.x), y: Math.round(y - from.y) };
    })
    .filter(({ x, y }) => (direction[0] ? y === 0 && x * direction[0] > 0 : y * direction[1] > 0))
    .sort((a, b) => Math.abs(a.y) - Math.abs(b.y) || Math.abs(a.x) - Math.abs(b.x));
  next?.button.focus();
  next?.button.click();
}
