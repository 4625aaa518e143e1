// A scrolling list of rows of one height. Only the rows in sight are in the page.

import { div } from "./dom.js";

const SPARE_ROWS = 3;

/** @template {HTMLElement} Row */
export class LongList {
  /**
   * @param {HTMLElement} scroller
   * @param {() => Row} create
   * @param {(row: Row, index: number) => void} update
   * @param {(first: number, stop: number) => void} [onRange] Told which rows are in sight.
   */
  constructor(scroller, create, update, onRange) {
    this.scroller = scroller;
    this.create = create;
    this.update = update;
    this.onRange = onRange;
    this.element = scroller.appendChild(div("long-list"));
    /** @type {Map<number, Row>} */
    this.rows = new Map();
    this.count = 0;
    this.height = 1;
    scroller.addEventListener("scroll", () => this.draw(false));
    new ResizeObserver(() => this.draw(false)).observe(scroller);
  }

  /** @param {number} count @param {number} height In pixels. */
  show(count, height) {
    this.count = count;
    this.height = height;
    this.element.style.height = `${count * height}px`;
    this.draw(true);
  }

  /** Scrolls just far enough to show a row. @param {number} index */
  reveal(index) {
    const { scroller, height } = this;
    const lowest = this.element.offsetTop + (index + 1) * height - scroller.clientHeight;
    scroller.scrollTop = Math.min(index * height, Math.max(scroller.scrollTop, lowest));
    this.draw(false);
  }

  get range() {
    const { scrollTop, clientHeight } = this.scroller;
    const stop = Math.ceil((scrollTop + clientHeight) / this.height) + SPARE_ROWS;
    return [
      Math.max(0, Math.floor(scrollTop / this.height) - SPARE_ROWS),
      Math.min(stop, this.count),
    ];
  }

  /** @param {boolean} updatesAll */
  draw(updatesAll) {
    const [first, stop] = this.range;
    for (const [index, row] of this.rows) {
      if (index >= first && index < stop) continue;
      row.remove();
      this.rows.delete(index);
    }
    for (let index = stop - 1; index >= first; index--) {
      const kept = this.rows.get(index);
      if (kept && !updatesAll) continue;
      const row =
        kept ?? this.element.insertBefore(this.create(), this.rows.get(index + 1) ?? null);
      this.rows.set(index, row);
      Object.assign(row.style, { top: `${index * this.height}px`, height: `${this.height}px` });
      this.update(row, index);
    }
    if (!updatesAll) this.onRange?.(first, stop);
  }
}
