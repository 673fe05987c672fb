// Joins the 3D views of each card to its buttons. Without WebGL the still pictures stay.
import { WebGLRenderer } from "three";
import { all, press } from "./dom.js";
import { View } from "./view.js";

export function setUpViews() {
  const cards = all("[data-views]");
  const renderer = cards.length && sharedRenderer();
  if (!renderer) return;
  document.documentElement.classList.add("webgl");
  const scenes = JSON.parse(document.querySelector("#scenes").textContent);
  const views = cards.flatMap((card) => setUpCard(card, scenes, renderer));
  renderer.domElement.addEventListener("webglcontextrestored", () => views.forEach((view) => view.redraw()));
}

/** One context draws every view, each of which keeps a copy of its picture. */
function sharedRenderer() {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("webgl2", { alpha: true, antialias: true });
  return context && new WebGLRenderer({ canvas, context, alpha: true });
}

function setUpCard(card, scenes, renderer) {
  const buttons = all("[data-preset]", card);
  const options = {};
  const views = all("[data-scene]", card).map(
    (element) => new View(element, scenes[element.dataset.scene], renderer, options, () => press(buttons, null)),
  );
  const showPreset = (button) => {
    press(buttons, button);
    for (const view of views) view.showPreset(button.dataset.preset);
  };
  showPreset(buttons[0]);
  for (const button of buttons) button.addEventListener("click", () => showPreset(button));
  for (const box of all("[data-option]", card)) {
    options[box.dataset.option] = box.checked;
    box.addEventListener("change", () => {
      options[box.dataset.option] = box.checked;
      for (const view of views) view.redraw();
    });
  }
  return views;
}
