// SPDX-License-Identifier: GPL-3.0-or-later
// Three phones play a game by taps: phones-game.js URL URL URL. For each thing that must happen at the table,
// it prints a word and waits for a line from test_phones.py.
import assert from 'node:assert/strict';
import { createInterface } from 'node:readline';
import { launch, Phone } from './browser.js';

const answers = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

async function atTable(word) {
  console.log(word);
  assert.equal((await answers.next()).value, 'done');
}

const getHand = async (phone) => Object.values((await phone.state()).hands)[0];

async function build(phone, name) {
  await phone.tapPlace(name);
  await phone.tap(/^(?!Cancel)/, '#panel');
}

async function roll(phone, first, second) {
  await phone.tap(`First die: ${first}`);
  await phone.tap(`Second die: ${second}`);
}

/** Gives up what a city does not need. */
async function discard(phone) {
  const hand = await getHand(phone);
  let owed = Math.floor(Object.values(hand).reduce((sum, count) => sum + count) / 2);
  for (const resource of ['lumber', 'brick', 'wool', 'grain', 'ore']) {
    for (let left = hand[resource] ?? 0; left > 0 && owed > 0; left--, owed--) {
      await phone.tap(new RegExp(`^Discard.*${resource}`, 'i'), '#panel');
    }
  }
  await phone.tap('Confirm');
}

async function rollSeven([ann, ben, cy]) {
  await roll(ann, 3, 4);
  await Promise.all([ben, cy].map(discard));
  await cy.sees('Waiting for the others to discard.');
  await discard(ann);
  await ann.page.locator('#places circle').first().waitFor();
  while (!(await ann.state()).moves.includes('red end')) {
    if ((await ann.state()).panel.length > 0) await ann.tap(/^(?!Cancel)/, '#panel');
    else await build(ann);
  }
}

async function haggle([ann, ben, cy]) {
  const before = await getHand(ann);
  await ann.tap(/^Grain: /, '.hand');
  await ann.tap(/^You get: Ore/);
  await ann.tap('Offer to Players');
  await cy.tap(/Decline$/);
  await ben.tap(/Counter-Offer/);
  await ben.tap(/^You get: Grain/);
  await ann.page.evaluate(() => {
    navigator.vibrate = () => document.body.toggleAttribute('data-vibrated', true);
  });
  await ben.tap(/^Offer to /);
  await ann.sees('<img src=x> offers a trade.');
  assert.ok(await ann.page.locator('body[data-vibrated]').count());
  await ann.tap(/Accept$/);
  assert.deepEqual(await getHand(ann), { ...before, grain: before.grain - 2, ore: before.ore + 1 });
}

async function loseNetwork(phone, meanwhile) {
  await phone.context.setOffline(true);
  await phone.sees('No connection to the table');
  assert.ok(await phone.page.locator('#table[inert]').count());
  await meanwhile();
  await phone.context.setOffline(false);
  await phone.settle();
}

async function play(phones) {
  const [ann, ben, cy] = phones;
  await cy.sees('<img src=x>');
  assert.equal(await cy.page.locator('img[src="x"]').count(), 0);
  await atTable('joined');
  for (const phone of [ann, ben, cy, cy, ben, ann]) {
    await build(phone, /^Build settlement/);
    await build(phone, /^Build road/);
  }
  assert.match(await ann.page.title(), /^● /);
  assert.doesNotMatch(await ben.page.title(), /^● /);
  await rollSeven(phones);
  await haggle(phones);
  await ann.page.reload();
  await build(ann, /^Build city/);

  await ann.tap('End turn');
  await ann.tap('Scores and Log', '#clans');
  await ann.tap('Ask to Undo', '#more');
  await atTable('undo');
  await loseNetwork(ben, () => ann.tap('End turn'));
  await roll(ben, 1, 1);

  await atTable('quit');
  await ben.sees('No connection to the table');
  await atTable('resume');
  await Promise.all(phones.map((phone) => phone.page.locator('#table:not([inert])').waitFor()));
  await ben.tap('End turn');
  await roll(cy, 1, 1);
  await cy.tap('End turn');
  await roll(ann, 1, 1);
  await build(ann, /^Build city/);
  await Promise.all(phones.map((phone) => phone.page.locator('#table.over').waitFor()));
  await atTable('won');
  await ben.sees('This code is no longer in use');
  assert.deepEqual(phones.flatMap((phone) => phone.faults), []);
}

const browser = await launch();
try {
  await play(await Promise.all(process.argv.slice(2).map((url) => Phone.open(browser, url))));
} finally {
  await browser.close();
  process.stdin.destroy();
}
