// Shows one face or page as large as it fits, under a layer for outlines and handles.

import { clamp, div, make, svg } from "../lib/dom.js";
import { loadNear, loadNow, newPicture, setPicture } from "../lib/pictures.js";
import { tool } from "../lib/widgets.js";

const MARGIN = 32;
const MAX_PIXELS_PER_MM = 16;
const [MIN_PAGE_MM, MAX_PAGE_PIXELS] = [200, 900];

export class Stage {
  image = newPicture();
  overlay = svg("svg", { class: "overlay" });
  sheet = div("sheet", this.image, this.overlay);
  /** Pixels to the millimetre. */
  scale = 1;
  zoom = 1;
  /** @type {kit.Size} */
  size = { width: 1, height: 1 };
  /** @type {{path: string, query: object} | null} */
  shown = null;
  /** @type {() => void} */
  onResize = () => {};

  /** @param {string} label @param {boolean} isForReading A page then fills the width, and scrolls. */
  constructor(label, isForReading = false) {
    this.isForReading = isForReading;
    this.element = make(
      "div",
      "stage",
      { tabIndex: 0, role: "group", ariaLabel: label },
      this.sheet,
    );
    this.zoomButtons = div(
      "row tight",
      tool("minus", "Zoom out", () => this.zoomBy(1 / 1.4)),
      tool("plus", "Zoom in", () => this.zoomBy(1.4)),
    );
    new ResizeObserver(() => this.zoomBy(1)).observe(this.element, { box: "border-box" });
  }

  /** @param {string} path @param {object} query @param {kit.Size} size @param {string} alt */
  async show(path, query, size, alt) {
    this.shown = { path, query };
    this.size = size;
    this.image.alt = alt;
    this.sheet.classList.toggle("paper", path !== "/piece");
    this.overlay.setAttribute("viewBox", `0 0 ${size.width} ${size.height}`);
    this.fit();
    await this.reload();
  }

  /** Draws the same face or page again, as the game now has it. */
  async reload() {
    if (this.shown) await loadNow(setPicture(this.image, this.shown.path, this.shown.query));
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.zoom = clamp(this.zoom * factor, 0.5, 8);
    this.fit();
    this.onResize();
    loadNear();
  }

  fit() {
    const { offsetWidth, offsetHeight } = this.element;
    const { width, height } = this.size;
    const isTall = this.isForReading && height > Math.max(width, MIN_PAGE_MM);
    this.sheet.classList.toggle("tall", isTall);
    const fitting = Math.min(
      (offsetWidth - 2 * MARGIN) / width,
      isTall ? MAX_PAGE_PIXELS / width : (offsetHeight - 2 * MARGIN) / height,
    );
    this.scale = clamp(fitting, 0.05, MAX_PIXELS_PER_MM) * this.zoom;
    this.sheet.style.width = `${width * this.scale}px`;
    this.sheet.style.height = `${height * this.scale}px`;
  }

  /** Scrolls to a part of the overlay, unless that is well in view. @param {Element | null} part */
  reveal(part) {
    const [box, view] = [part?.getBoundingClientRect(), this.element.getBoundingClientRect()];
    if (!box) return;
    const isIn = box.top >= view.top + MARGIN && box.bottom <= view.bottom - MARGIN;
    part?.scrollIntoView({ block: isIn ? "nearest" : "center", inline: "nearest" });
  }

  /** Returns where the pointer is, in millimetres. @param {MouseEvent} event */
  pointOf(event) {
    const { left, top } = this.sheet.getBoundingClientRect();
    return { x: (event.clientX - left) / this.scale, y: (event.clientY - top) / this.scale };
  }
}
