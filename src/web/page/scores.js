// SPDX-License-Identifier: GPL-3.0-or-later
// The clans at a glance, and in full with the bank, the rules and the log.
import { button, classes, element, picture, span } from './dom.js';
import { pictureRow } from './groups.js';

/** @typedef {import('./dom.js').Child} Child */

// The counts of cards come first, then the awards.
const N_CARD_COUNTS = 2;
const REQUESTS = /** @type {const} */ (['undo', 'hear', 'forfeit']);

/** @type {(chip: Chip, showsName: boolean) => Child} */
const chip = ({ name, figure, art, marked }, showsName) => element('span',
  { class: classes('chip', marked && 'marked'), role: 'img', 'aria-label': figure ? `${name}: ${figure}` : name, title: name },
  picture(art), (showsName || !art) && span(name, 'detail'), figure);

/** @param {Chip} each */
export const drawChip = (each) => chip(each, false);

/** @type {(state: State, open: () => void) => Child[]} */
export const drawStrip = (state, open) => [
  button({ 'aria-label': state.words.scores, 'aria-haspopup': 'dialog' }, open,
    ...state.clans.map((clan) => element('span', { class: classes('clan', clan.onTurn && 'on-turn', clan.gone && 'gone') },
      picture(clan.art, 'emblem'), span(clan.name, 'name'), span(clan.points, 'points'),
      element('span', { class: 'chips' }, ...clan.counts.slice(0, N_CARD_COUNTS).map(drawChip),
        ...clan.counts.slice(N_CARD_COUNTS).map((award) => award.marked && drawChip({ ...award, figure: '', marked: false }))))),
    span('☰', 'menu')),
];

/** @type {(clan: Clan) => Child} */
const drawClan = (clan) => element('section', { class: classes('standing', clan.gone && 'gone') },
  element('h2', {}, picture(clan.art), span(clan.name, 'title'), span(clan.total, 'aside')),
  element('p', { class: 'chips' }, ...clan.counts.map(drawChip)),
  clan.tokens.length > 0 && element('p', { class: 'chips' }, ...clan.tokens.map((each) => chip(each, true))),
  clan.rates.length > 0 && element('p', { class: 'chips' }, ...clan.rates.map(drawChip)),
  pictureRow(clan.hand, clan.handName),
  clan.score && element('p', { class: 'note' }, clan.score));

/** The final score, part by part. @type {(state: State) => Child} */
export const drawRanking = ({ ranking, clans }) => ranking.length > 0 && element('ol', { id: 'ranking' },
  ...ranking.map((index) => clans[index]).map((clan) => element('li', { class: classes(clan.gone && 'gone') },
    picture(clan.art), span(clan.name, 'name'), element('span', { class: 'chips' }, ...clan.parts.map(drawChip)),
    element('b', { role: 'img', 'aria-label': clan.total }, clan.points))));

/** @type {(pile: Pile) => Child} */
const drawPile = ({ title, chips }) => element('section', { class: 'standing' },
  element('h2', {}, title), element('p', { class: 'chips' }, ...chips.map(drawChip)));

/** @type {(state: State) => Child} */
const drawRules = ({ rules, words }) => rules.length > 0 && element('details', { class: 'standing' },
  element('summary', {}, words.rules),
  ...rules.map(({ title, summary }) => element('p', {}, span(title, 'title'), span(summary, 'note'))));

/** Newest first. @type {(state: State) => Child[]} */
export const drawLog = (state) => state.log.length === 0 ? [] : [
  element('h2', {}, state.words.log),
  element('ul', {}, ...state.log.map((line) => element('li', {}, line)).reverse()),
];

/** @type {(state: State, close: () => void, ask: (route: string) => void) => Child[]} */
export const drawDetails = (state, close, ask) => [
  element('header', {}, element('h1', {}, state.words.target), button({ class: 'option' }, close, state.words.close)),
  ...state.clans.map(drawClan),
  ...state.supply.map(drawPile),
  drawRules(state),
  element('div', { class: 'buttons' }, element('div', { class: 'options' },
    ...REQUESTS.map((route) => state.words[route]
      && button({ class: 'option', 'data-key': route }, () => ask(route), state.words[route])))),
  ...drawLog(state),
];
