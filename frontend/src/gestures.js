// Mouse, touch and keys on a 3D view. Until a view has the focus, the wheel and an upward swipe scroll the page.
const RADIANS_PER_PIXEL = 0.009;
const KEY_PIXELS = 20;
const CLICK_PIXELS = 5;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const ZOOM_STEP = 1.25;

export function listen(canvas, view) {
  const pointers = new Map();
  let travelled = 0;

  function drag(across, down, shifting) {
    if (shifting) view.shift(across, down);
    else view.turn(across * RADIANS_PER_PIXEL, down * RADIANS_PER_PIXEL);
  }

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    if (!pointers.size) travelled = 0;
    pointers.set(event.pointerId, event);
  });

  canvas.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return view.point(event.offsetX, event.offsetY);
    pointers.set(event.pointerId, event);
    const [across, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
    travelled += Math.hypot(across, down);
    const other = [...pointers.values()].find((pointer) => pointer !== event);
    if (other) {
      const apart = (pointer) => Math.hypot(pointer.clientX - other.clientX, pointer.clientY - other.clientY) + 1;
      view.magnify(apart(event) / apart(last));
      drag(across / 2, down / 2, true);
    } else if (travelled > CLICK_PIXELS) {
      drag(across, down, event.shiftKey);
    }
  });

  canvas.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && travelled <= CLICK_PIXELS) view.choose(event.offsetX, event.offsetY);
  });
  canvas.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && view.stopPointing());

  canvas.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && document.activeElement !== canvas) return;
    event.preventDefault();
    view.magnify(Math.exp(-event.deltaY / 600));
  });

  // The keys read and choose what lies in the middle of the view.
  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const middle = [canvas.clientWidth / 2, canvas.clientHeight / 2];
    if (event.key in ARROWS) drag(...ARROWS[event.key].map((sign) => sign * KEY_PIXELS), event.shiftKey);
    else if (event.key === "+" || event.key === "=") view.magnify(ZOOM_STEP);
    else if (event.key === "-") view.magnify(1 / ZOOM_STEP);
    else if (event.key === "Enter") view.choose(...middle);
    else return;
    event.preventDefault();
    view.point(...middle);
  });
}
