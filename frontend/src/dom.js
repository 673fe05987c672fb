export const all = (selector, root = document) => [...root.querySelectorAll(selector)];

/** Marks one button of a group as pressed, or none. */
export function press(buttons, chosen) {
  for (const button of buttons) button.setAttribute("aria-pressed", button === chosen);
}
