// One 3D view. It draws only while in sight, and only after something has changed.
import { Raycaster, Vector2 } from "three";
import { Camera } from "./camera.js";
import { all } from "./dom.js";
import { listen, ZOOM_STEP } from "./gestures.js";
import { Model } from "./model.js";
import { onSelect, select, selectedTooth } from "./selection.js";

const SCALE_BARS_MM = [50, 20, 10, 5, 2, 1];
const MAX_PIXEL_RATIO = 2;

export class View {
  camera = new Camera();
  #model;
  #inSight = false;
  #stale = true;
  #waiting = false;

  /** `options` are the states of the switches; `onTurn` is called when the reader leaves a preset. */
  constructor(element, data, renderer, options, onTurn) {
    Object.assign(this, { element, data, renderer, options, onTurn });
    this.canvas = this.#find("canvas");
    listen(this.canvas, this);
    for (const button of all("[data-zoom]", element)) {
      button.addEventListener("click", () => this.magnify(ZOOM_STEP ** button.dataset.zoom));
    }
    onSelect(() => data.parts[0].kind === "tooth" && this.redraw());
    new ResizeObserver(() => this.redraw()).observe(element);
    new IntersectionObserver((entries) => {
      this.#inSight = entries.at(-1).isIntersecting;
      if (this.#stale) this.redraw();
    }).observe(element);
  }

  get model() {
    return (this.#model ??= new Model(this.data.parts));
  }

  showPreset(name) {
    this.camera.setPreset(this.data.presets[name]);
    this.jaw = name === "upper" || name === "lower" ? name : null;
    this.redraw();
  }

  turn(across, down) {
    this.camera.turn(across, down);
    this.onTurn();
    this.redraw();
  }

  shift(across, down) {
    this.camera.shift(across, down);
    this.redraw();
  }

  magnify(factor) {
    this.camera.magnify(factor);
    this.redraw();
  }

  /** Says what lies at a point, given in CSS pixels, and returns the tooth there. */
  point(x, y) {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const raycaster = new Raycaster();
    this.camera.fit(width, height);
    raycaster.setFromCamera(new Vector2((2 * x) / width - 1, 1 - (2 * y) / height), this.camera);
    const { fdi, text } = this.model.pick(raycaster);
    const title = fdi && document.querySelector(`[data-details="${fdi}"] .tooth-title`);
    this.#find(".reading").textContent = title ? [...title.childNodes].map((n) => n.textContent).join(" · ") : text;
    const ring = this.#find(".pointer");
    ring.hidden = !text;
    Object.assign(ring.style, { left: `${x}px`, top: `${y}px` });
    this.canvas.style.cursor = fdi ? "pointer" : text ? "crosshair" : "";
    return fdi;
  }

  choose(x, y) {
    const fdi = this.point(x, y);
    if (fdi) select(fdi);
  }

  stopPointing() {
    this.#find(".reading").textContent = "";
    this.#find(".pointer").hidden = true;
  }

  redraw() {
    this.stopPointing();
    this.#stale = true;
    if (!this.#inSight || this.#waiting) return;
    this.#waiting = true;
    requestAnimationFrame(() => {
      this.#waiting = this.#stale = false;
      this.#draw();
    });
  }

  #draw() {
    const { canvas, camera, renderer, model } = this;
    const { clientWidth: width, clientHeight: height } = canvas;
    if (!width || !height) return;
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    [canvas.width, canvas.height] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (renderer.domElement.width !== canvas.width || renderer.domElement.height !== canvas.height) {
      renderer.setSize(canvas.width, canvas.height, false);
    }
    camera.fit(width, height);
    model.dress(this.options, this.jaw, selectedTooth());
    renderer.render(model.scene, camera);
    canvas.getContext("2d").drawImage(renderer.domElement, 0, 0);
    this.#annotate(width);
    this.element.classList.add("drawn");
  }

  #annotate(width) {
    this.#find(".on-left b").textContent = this.camera.edgeLetters(-1);
    this.#find(".on-right b").textContent = this.camera.edgeLetters(1);
    const barMm = SCALE_BARS_MM.find((mm) => mm / this.camera.pixelMm <= width / 5) ?? SCALE_BARS_MM.at(-1);
    const bar = this.#find(".scale-bar");
    bar.textContent = `${barMm} mm`;
    bar.style.width = `${barMm / this.camera.pixelMm}px`;
  }

  #find(selector) {
    return this.element.querySelector(`.live ${selector}`);
  }
}
