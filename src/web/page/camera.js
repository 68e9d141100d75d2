// SPDX-License-Identifier: GPL-3.0-or-later
// Which part of the board shows: dragging, pinching and the wheel.

const MOST_ZOOM = 6;
const TAP_SLACK_PX = 8;

export class Camera {
  /**
   * @param {Element} map
   * @param {(x: number, y: number) => void} onTap
   */
  constructor(map, onTap) {
    this.map = map;
    /** @type {Box} */
    this.box = [0, 0, 1, 1];
    this.zoom = 1;
    this.x = this.y = this.travel = 0;
    /** @type {Map<number, PointerEvent>} */
    this.fingers = new Map();
    const surface = /** @type {SVGSVGElement} */ (map);
    surface.addEventListener('pointerdown', (event) => {
      if (event.isPrimary) this.fingers.clear();
      this.travel = this.fingers.size > 0 ? Infinity : 0;
      this.fingers.set(event.pointerId, event);
    });
    addEventListener('pointermove', (event) => this.drag(event));
    addEventListener('pointercancel', (event) => this.fingers.delete(event.pointerId));
    addEventListener('pointerup', (event) => {
      if (this.fingers.delete(event.pointerId) && this.travel < TAP_SLACK_PX) {
        onTap(...this.toBoard(event.clientX, event.clientY));
      }
    });
    surface.addEventListener('wheel', (event) => {
      event.preventDefault();
      this.zoomAt(Math.exp(-event.deltaY / 400), event.clientX, event.clientY);
    }, { passive: false });
    new ResizeObserver(() => this.apply()).observe(map);
  }

  /** Pixels to a unit of the board. */
  get scale() {
    return this.zoom * Math.min(this.map.clientWidth / this.box[2], this.map.clientHeight / this.box[3]);
  }

  /** @type {(x: number, y: number) => [number, number]} */
  toBoard(x, y) {
    const { left, top, width, height } = this.map.getBoundingClientRect();
    return [this.x + (x - left - width / 2) / this.scale, this.y + (y - top - height / 2) / this.scale];
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const before = this.fingers.get(event.pointerId);
    if (!before) return;
    const [dx, dy] = [event.clientX - before.clientX, event.clientY - before.clientY];
    const other = [...this.fingers.values()].find((finger) => finger !== before);
    this.fingers.set(event.pointerId, event);
    this.travel += Math.hypot(dx, dy);
    if (other) {
      /** @param {PointerEvent} finger */
      const spread = (finger) => Math.max(1, Math.hypot(finger.clientX - other.clientX, finger.clientY - other.clientY));
      this.zoomAt(spread(event) / spread(before), other.clientX, other.clientY);
    } else if (this.travel >= TAP_SLACK_PX) {
      this.lookAt(this.x - dx / this.scale, this.y - dy / this.scale, this.zoom);
    }
  }

  /** Keeps what is at that point of the screen there. @type {(factor: number, x: number, y: number) => void} */
  zoomAt(factor, x, y) {
    const [boardX, boardY] = this.toBoard(x, y);
    const zoom = Math.min(MOST_ZOOM, Math.max(1, this.zoom * factor));
    const shrink = this.zoom / zoom;
    this.lookAt(boardX + (this.x - boardX) * shrink, boardY + (this.y - boardY) * shrink, zoom);
  }

  /** @type {(x: number, y: number, zoom: number) => void} */
  lookAt(x, y, zoom) {
    [this.x, this.y, this.zoom] = [x, y, Math.min(MOST_ZOOM, Math.max(1, zoom))];
    this.apply();
  }

  apply() {
    if (!(this.scale > 0)) return;
    const [left, top, boxWidth, boxHeight] = this.box;
    const [width, height] = [this.map.clientWidth / this.scale, this.map.clientHeight / this.scale];
    /** @type {(at: number, start: number, length: number, shown: number) => number} */
    const keepIn = (at, start, length, shown) =>
      shown >= length ? start + length / 2 : Math.min(start + length - shown / 2, Math.max(start + shown / 2, at));
    this.x = keepIn(this.x, left, boxWidth, width);
    this.y = keepIn(this.y, top, boxHeight, height);
    this.map.setAttribute('viewBox', `${this.x - width / 2} ${this.y - height / 2} ${width} ${height}`);
  }
}
