// SPDX-License-Identifier: GPL-3.0-or-later
// A seat's page. It shows what the table sends and passes taps back; it knows no rule and no sentence.
import { BoardView } from './board.js';
import { Connection } from './connection.js';
import { button, element, fill, find, picture, span } from './dom.js';
import { drawPlay, noteChanges } from './groups.js';
import { drawChip, drawDetails, drawLog, drawRanking, drawStrip } from './scores.js';

// Nobody can have read a thing this soon after it appeared: a tap then was meant for what was there before.
const SETTLE_MS = 300;
const NOTICE_MS = 4500;
// Stands for the dialog among the digests.
const DETAILS = 'details';

const more = /** @type {HTMLDialogElement} */ (find('more'));
const board = new BoardView(act);
const connection = new Connection(show, showTrouble);
/** @type {State | undefined} */
let state;
/** When each digest that is on show first appeared. @type {Map<string, number>} */
let appeared = new Map();
let [nPending, awaitedVersion, noticeTimer, busyTimer, pressedAt, sentAt] = [0, 0, 0, 0, 0, 0];

const isWaiting = () => nPending > 0 || (state?.version ?? 0) < awaitedVersion;
/** @param {string} seen */
const isTooSoon = (seen) => pressedAt - (appeared.get(seen) ?? -Infinity) < SETTLE_MS;

function showBusy() {
  const unsettled = Math.max(...appeared.values()) + SETTLE_MS - performance.now();
  clearTimeout(busyTimer);
  if (unsettled > 0) busyTimer = setTimeout(showBusy, unsettled + 1);
  find('table').classList.toggle('busy', isWaiting() || unsettled > 0);
}

/** @param {string} text */
function tell(text) {
  clearTimeout(noticeTimer);
  find('notice').textContent = text;
  if (text) noticeTimer = setTimeout(() => tell(''), NOTICE_MS);
}

/** @type {(...tap: Parameters<Act>) => Promise<void>} */
async function act(route, body) {
  if (isTooSoon(body.seen)) return;
  const followsOwnTap = isWaiting() || pressedAt - sentAt < SETTLE_MS;
  sentAt = performance.now();
  nPending++;
  showBusy();
  const reply = await connection.send(route, body);
  nPending--;
  awaitedVersion = reply.version ?? 0;
  // The second half of a double tap is stale because the first one worked.
  if (!(reply.stale && followsOwnTap)) tell(reply.error ?? reply.notice ?? '');
  showBusy();
}

/** @param {'offline' | 'shutOut'} trouble */
function showTrouble(trouble) {
  more.close();
  awaitedVersion = 0;
  find('table').inert = true;
  fill(find('trouble'), [state?.words[trouble]]);
  find('trouble').className = trouble;
}

/** @param {State} next */
function noteDigests(next) {
  const groups = [...next.panel, ...next.sides.map((side) => side.resources)];
  const digests = [DETAILS, next.seen, ...groups.map((group) => group.seen)];
  // A panel that comes or goes moves the hand under the finger.
  if (Boolean(next.panel.length) !== Boolean(state?.panel.length)) appeared.clear();
  appeared = new Map(digests.map((seen) => [seen, appeared.get(seen) ?? performance.now()]));
}

/** @param {string} route */
function ask(route) {
  if (isTooSoon(DETAILS)) return;
  more.close();
  act(route, { seen: '' });
}

function showDetails() {
  if (state) fill(more, drawDetails(state, () => more.close(), ask));
  if (more.open) return;
  more.showModal();
  appeared.set(DETAILS, performance.now());
  showBusy();
}

/** The line under the board has no room for a long move. */
function showLog() {
  showDetails();
  more.querySelector(':scope > h2')?.scrollIntoView();
}

/** The panel has a button to go on, or asks what to put on the chosen place and has one to go back. @param {State} next */
const isConfirming = ({ panel, board: { places } }) => panel.some(({ shape, options }) => options.some(
  ({ tone }) => tone === 'suggested' || (shape === 'buttons' && places.some((place) => place.chosen))));

/** @param {State} next */
function show(next) {
  const { prompt, words, mustAct = false } = next;
  const root = document.documentElement;
  const latest = next.log[next.log.length - 1];

  if (next.over !== state?.over) more.close();
  // The player on turn must act already when an offer comes.
  if ((mustAct && !state?.mustAct) || (next.offer ?? 0) > (state?.offer ?? 0)) {
    more.close();
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([120, 60, 120]);
  }
  if (state && next.serial > state.serial) noteChanges(state, next);
  noteDigests(next);
  state = next;
  root.lang = next.language;
  root.dir = next.rightToLeft ? 'rtl' : 'ltr';
  root.dataset.serial = String(next.serial);
  document.title = mustAct ? `● ${prompt.text}` : `${words.player} – Hexholm`;
  more.setAttribute('aria-label', words.scores);
  find('table').inert = false;
  find('table').classList.toggle('must-act', mustAct);
  find('table').classList.toggle('over', Boolean(next.over));
  find('table').classList.toggle('asking', next.panel.length > 0);
  find('table').classList.toggle('counting', next.panel[0]?.shape === 'counters');
  find('table').classList.toggle('confirming', isConfirming(next));
  fill(find('trouble'), []);
  fill(find('prompt'), [
    picture(prompt.art), element('div', {}, element('h1', {}, prompt.text), span(prompt.detail, 'detail')),
    next.over && picture('art/victory.svg'),
  ]);
  fill(find('clans'), drawStrip(next, showDetails));
  fill(find('latest'), [latest && button({ 'aria-haspopup': 'dialog' }, showLog, span(latest, 'text'))]);
  fill(find('tray'), next.tray.map(drawChip));
  fill(find('log'), drawLog(next));
  fill(find('play'), [drawRanking(next), ...drawPlay(next, act)]);
  board.show(next);
  if (more.open) showDetails();
  showBusy();
}

// A slow phone gets round to a tap long after it was made. A screen reader's click comes without a pointer or a key.
for (const type of ['pointerdown', 'keydown', 'click']) {
  addEventListener(type, (event) => {
    if (type !== 'click' || /** @type {UIEvent} */ (event).detail === 0) pressedAt = event.timeStamp;
  }, { capture: true });
}
document.addEventListener('keydown', (event) => {
  if (event.key === 'Escape' && state && !more.open) act('cancel', { seen: state.seen });
});
