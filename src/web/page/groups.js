// SPDX-License-Identifier: GPL-3.0-or-later
// Groups of options, drawn by their shape alone.
import { button, classes, element, picture, span } from './dom.js';

/** @typedef {import('./dom.js').Child} Child */

/** @type {(pictures: Picture[] | undefined, name?: string) => Child} */
export const pictureRow = (pictures, name) => pictures && element(
  'span', { class: 'pictures', role: name && 'img', 'aria-label': name },
  ...pictures.map((each) => picture(each.art, classes(each.faded && 'faded')) || span(each.sign, 'sign')));

// More costs than this do not fit a phone side by side.
const MOST_COSTS = 5;
const CHANGE_MS = 5000;

/** What each card of the hand last gained or lost, by its id. @type {Map<string, Child>} */
const changes = new Map();

/** Several moves can pass in a moment, so the hand itself shows what they did to it. @type {(before: State, now: State) => void} */
export function noteChanges(before, now) {
  /** @param {State} state */
  const count = (state) => new Map(
    state.sides.flatMap((side) => side.resources.options).map((option) => [option.id, Number(option.badge ?? 0)]));
  const had = count(before);
  for (const [id, number] of count(now)) {
    const change = number - (had.get(id) ?? number);
    if (!change) continue;
    const sign = element('b', { 'data-key': now.serial, class: classes('change', change < 0 && 'loss'), dir: 'ltr' },
      change > 0 ? `+${change}` : `−${-change}`);
    changes.set(id, sign);
    // It has faded by then, and would show again if its card were drawn anew.
    setTimeout(() => changes.get(id) === sign && changes.delete(id), CHANGE_MS);
  }
}

/** @type {(group: Group, option: Choice, act: Act) => Child} */
function optionButton(group, option, act) {
  const attributes = {
    'data-key': option.id,
    class: classes('option', option.tone, option.chosen && 'chosen'),
    'aria-label': option.name,
    'aria-description': option.help,
    'aria-disabled': !option.possible,
    'aria-current': option.chosen,
    title: option.help,
  };
  // One that is not possible is sent too, and the answer says why.
  return button(attributes, () => act('choose', { id: option.id, seen: group.seen }),
    picture(option.art, 'art'), span(option.badge, 'badge'), span(option.label, 'label'),
    pictureRow(option.cost), span(option.detail, 'detail'), changes.get(option.id));
}

/** @type {(group: Group, option: Choice, act: Act, words: Words) => Child} */
const counter = (group, option, act, words) => element('div', { class: 'counter', 'data-key': option.id },
  optionButton(group, option, act),
  button({ class: 'less', 'aria-label': `${words.less}: ${option.name}`, disabled: option.reducible ? undefined : '' },
    () => act('reduce', { id: option.id, seen: group.seen }), '−'));

/** @type {(group: Group, act: Act, words: Words, kind?: string) => Child} */
export function drawGroup(group, act, words, kind) {
  const hasHeading = Boolean(group.title || group.art);
  if (!hasHeading && !group.note && group.options.length === 0) return false;
  const isTerm = group.cards && !group.note && group.options.length === 0;
  return element('div',
    { class: classes('group', group.shape, kind, isTerm && 'term'), role: 'group', 'aria-label': group.title },
    hasHeading && element('h2', {}, picture(group.art, group.art?.includes('/card-') ? 'large' : undefined),
      span(group.title, 'title'), pictureRow(group.cards, group.cardsName), span(group.aside, 'aside')),
    group.note && element('p', { class: 'note' }, group.note),
    group.options.length > 0 && element('div', { class: 'options' },
      ...group.options.map((option) => (group.shape === 'counters' ? counter : optionButton)(group, option, act, words))));
}

/** @type {(side: Side, act: Act, words: Words) => Child} */
const drawHand = (side, act, words) => element('div', { 'data-key': 'hand', class: 'hand', role: 'group', 'aria-label': side.name },
  picture(side.art, 'owner'), drawGroup(side.resources, act, words, 'resources'),
  drawGroup(side.cards, act, words, 'development'));

/** Where the row has to be scrolled, what can be done now comes first. @type {(costs: Group) => Group} */
const inReach = (costs) => costs.options.length <= MOST_COSTS ? costs
  : { ...costs, options: [...costs.options].sort((a, b) => Number(b.possible ?? 0) - Number(a.possible ?? 0)) };

/** Everything under the board. @type {(state: State, act: Act) => Child[]} */
export function drawPlay(state, act) {
  const { words, panel, sides } = state;
  return [
    panel.length > 0 && element('section', { 'data-key': 'panel', id: 'panel', 'aria-live': 'polite' },
      ...panel.flatMap((group) => [group.opensSection && element('hr'), drawGroup(group, act, words)])),
    element('div', { 'data-key': 'sides', class: classes('sides', sides.length > 1 && 'two') },
      drawGroup(state.stages, act, words),
      ...sides.map((side) => element('div', { class: 'side' },
        !state.over && drawGroup(inReach(side.costs), act, words, 'costs'), drawHand(side, act, words)))),
    element('div', { 'data-key': 'turn', id: 'turn' }, drawGroup(state.turn, act, words)),
  ];
}
