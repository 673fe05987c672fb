import { all } from "./dom.js";
import { onSelect } from "./selection.js";

const WHEEL_PIXELS_PER_SLICE = 40;

export function setUpSlices() {
  const section = document.querySelector("#axial");
  if (!section) return;
  const slider = section.querySelector("input[type=range]");
  const slices = all(".slice", section);
  const toothSlices = JSON.parse(section.dataset.toothSlices);

  function show(number) {
    slider.value = number;
    slices.forEach((slice, index) => slice.classList.toggle("shown", index === slider.valueAsNumber));
    slider.setAttribute("aria-valuetext", section.querySelector(".shown .place").textContent);
  }

  slider.addEventListener("input", () => show(slider.valueAsNumber));
  onSelect((fdi) => {
    if (!section.querySelector(`.shown [data-tooth="${fdi}"]`)) show(toothSlices[fdi]);
  });

  let rolled = 0;
  section.querySelector(".slices").addEventListener("wheel", (event) => {
    const next = slider.valueAsNumber - Math.sign(event.deltaY);
    // Beside the picture, and past either end of the stack, the wheel scrolls the page.
    if (event.ctrlKey || !event.target.closest(".picture") || !slices[next]) return;
    event.preventDefault();
    rolled += Math.abs(event.deltaY);
    if (rolled < WHEEL_PIXELS_PER_SLICE) return;
    rolled = 0;
    show(next);
  });
}
