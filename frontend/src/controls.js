import { all, press } from "./dom.js";

export function setUpNotation() {
  const buttons = all("[data-notation]");
  for (const button of buttons) {
    button.addEventListener("click", () => {
      const { notation } = button.dataset;
      press(buttons, button);
      for (const name of all(".tooth-number")) name.textContent = name.dataset[notation];
      document.querySelector("#notation-note").hidden = notation === "fdi";
    });
  }
}

export function setUpOverlaySwitches() {
  for (const box of all("[data-overlay]")) {
    const pictures = box.closest("[data-overlays]");
    box.addEventListener("change", () => pictures.classList.toggle("no-overlay", !box.checked));
  }
}

export function setUpPrinting() {
  document.querySelector("#print").addEventListener("click", () => print());
  addEventListener("beforeprint", () => all("details").forEach((folded) => (folded.open = true)));
}
