// SPDX-License-Identifier: GPL-3.0-or-later
// The board: the server's pictures stacked up, and the places that can be tapped.
import { Camera } from './camera.js';
import { button, element, fill, find } from './dom.js';

// A tap goes to the nearest place within this reach, so a place is a large target however small it is drawn.
const REACH_PX = 30;
// Pixels to a unit of the board at which neighbouring places are a fingertip apart.
const CLOSE_SCALE = 0.55;
const HEX_SIDE = 100;
const ZOOM_STEP = 1.6;

/** @param {Figure} figure */
const drawFigure = (figure) => {
  const [href, x, y, width, height] = figure;
  return element('image', { 'data-key': figure.join(), href, x, y, width, height, preserveAspectRatio: 'none' });
};

/** @param {Place} place */
const drawPlace = ({ place, name, x, y, radius, chosen }) => element('circle',
  { 'data-key': place, cx: x, cy: y, r: radius, role: 'button', tabindex: 0, 'aria-label': name, 'aria-current': chosen });

/** As the roads at one corner are, which no finger can tell apart from afar. @param {Place[]} places */
const areHuddled = (places) => places.every(({ x, y }) => Math.hypot(x - places[0].x, y - places[0].y) < HEX_SIDE);

export class BoardView {
  /** @param {Act} act */
  constructor(act) {
    this.act = act;
    /** @type {State | undefined} */
    this.state = undefined;
    /** The one that showed when the finger came down. @type {State | undefined} */
    this.touched = undefined;
    /** Where the camera was before it closed in. @type {[number, number, number] | undefined} */
    this.overview = undefined;
    this.chosen = 0;
    this.followed = '';
    this.camera = new Camera(find('map'), (x, y) => this.tap(x, y));
    find('map').addEventListener('pointerdown', () => { this.touched = this.state; });
    find('places').addEventListener('keydown', (event) => {
      if (!event.repeat && (event.key === 'Enter' || event.key === ' ')) this.press(event);
    });
    // A screen reader's click comes without a pointer.
    find('places').addEventListener('click', (event) => event.detail === 0 && this.press(event));
  }

  /** @param {Event} event */
  press(event) {
    const place = Number(/** @type {Element} */ (event.target).getAttribute('data-key'));
    if (this.state) this.act('place', { place, seen: this.state.seen });
  }

  /** @type {(x: number, y: number) => void} */
  tap(x, y) {
    if (!this.touched) return;
    const { board, seen } = this.touched;
    /** @param {Place} place */
    const distance = (place) => Math.hypot(place.x - x, place.y - y);
    const [nearest] = board.places
      .filter((place) => distance(place) < Math.max(1.2 * place.radius, REACH_PX / this.camera.scale))
      .sort((a, b) => distance(a) - distance(b));
    if (nearest) this.act('place', { place: nearest.place, seen });
    else if (this.chosen) this.act('cancel', { seen });
  }

  /** @param {State} state */
  show(state) {
    const { board, words } = state;
    const { camera } = this;
    /** @type {(label: string, sign: string, factor: number) => import('./dom.js').Child} */
    const zoomButton = (label, sign, factor) =>
      button({ 'aria-label': label }, () => camera.lookAt(camera.x, camera.y, camera.zoom * factor), sign);
    const chosen = board.places.find((place) => place.chosen);

    this.state = state;
    find('map').setAttribute('aria-label', words.board);
    find('map').style.background = board.water;
    fill(find('ground'), board.ground.map(drawFigure));
    fill(find('figures'), board.figures.map(drawFigure));
    fill(find('places'), board.places.map(drawPlace));
    fill(find('zoom'), [zoomButton(words.zoomIn, '+', ZOOM_STEP), zoomButton(words.zoomOut, '−', 1 / ZOOM_STEP)]);
    if (String(camera.box) !== String(board.box)) {
      camera.box = board.box;
      camera.apply();
    }
    this.follow(chosen ? [chosen] : board.places.length > 1 && areHuddled(board.places) ? board.places : []);
    this.chosen = chosen?.place ?? 0;
  }

  /** Closes in on these places when they are new, and goes back once there are none. @param {Place[]} places */
  follow(places) {
    const { camera } = this;
    const followed = places.map((each) => each.place).join();
    /** @param {'x' | 'y'} axis */
    const middle = (axis) => places.reduce((sum, each) => sum + each[axis], 0) / places.length;

    if (followed && followed !== this.followed && camera.scale < 0.9 * CLOSE_SCALE) {
      this.overview ??= [camera.x, camera.y, camera.zoom];
      camera.lookAt(middle('x'), middle('y'), camera.zoom * CLOSE_SCALE / camera.scale);
    } else if (!followed && this.overview) {
      camera.lookAt(...this.overview);
      this.overview = undefined;
    }
    this.followed = followed;
  }
}
