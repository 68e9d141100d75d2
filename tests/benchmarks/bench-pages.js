// SPDX-License-Identifier: GPL-3.0-or-later
// How soon a move shows on the other pages, and how many bytes it and the first load take: bench-pages.js URL...
import { launch, Phone } from '../window/browser.js';

const N_MOVES = 40;

const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
const report = (name, values, unit) => console.log(`${name}: median ${percentile(values, 0.5).toFixed(1)} ${unit}, `
  + `95th percentile ${percentile(values, 0.95).toFixed(1)}, most ${percentile(values, 1).toFixed(1)}`);

/** Over the wire, heads included. */
async function countBytes(phone) {
  const session = await phone.context.newCDPSession(phone.page);
  const counted = new Map();
  await session.send('Network.enable');
  session.on('Network.dataReceived', ({ requestId, encodedDataLength }) =>
    counted.set(requestId, (counted.get(requestId) ?? 0) + encodedDataLength));
  session.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => counted.set(requestId, encodedDataLength));
  phone.countKilobytes = () => [...counted.values()].reduce((sum, bytes) => sum + bytes, 0) / 1000;
}

/** Waits for the pictures, then notes when each later state is in the document. */
async function watchStates(phone) {
  // The stream's heartbeat never stops, so a little growth counts as none.
  for (let before = -1; phone.countKilobytes() - before > 0.2; await phone.page.waitForTimeout(2000)) {
    before = phone.countKilobytes();
  }
  await phone.page.evaluate(() => {
    const root = document.documentElement;
    window.shownAt = {};
    new MutationObserver(() => { window.shownAt[root.dataset.serial] ??= Date.now(); })
      .observe(root, { attributeFilter: ['data-serial'] });
  });
}

const browser = await launch();
try {
  const phones = [];
  for (const url of process.argv.slice(2)) phones.push(await Phone.open(browser, url, {}, countBytes));
  await Promise.all(phones.map(watchStates));
  report('first load', phones.map((phone) => phone.countKilobytes()), 'KB');

  const [delays, bare, sizes] = [[], [], []];
  for (let round = 0; round < N_MOVES; round++) {
    const states = await Promise.all(phones.map((phone) => phone.state()));
    const mover = states.findIndex((state) => state.moves.length > 0);
    const { serial, moves } = states[mover];
    const before = phones.map((phone) => phone.countKilobytes());
    const [start, roundTrip] = await phones[mover].page.evaluate(async (body) => {
      const asked = performance.now();
      await (await fetch('nothing')).text();
      const times = [Date.now(), performance.now() - asked];
      await fetch('move', { method: 'POST', headers: { 'Content-Type': 'application/json' }, body });
      return times;
    }, JSON.stringify({ serial, move: moves[(7 * round) % moves.length] }));
    await new Promise((resolve) => setTimeout(resolve, 400));
    const shown = await Promise.all(phones.map(async ({ page }, seat) =>
      (await page.waitForFunction((next) => window.shownAt[next], states[seat].serial + 1)).jsonValue()));
    delays.push(Math.max(...shown.filter((_, seat) => seat !== mover)) - start);
    bare.push(roundTrip);
    sizes.push(...phones.map((phone, seat) => phone.countKilobytes() - before[seat]));
  }
  report('a move shows on all other pages', delays, 'ms');
  report('round trip of a bare request', bare, 'ms');
  report('a move, for each page', sizes, 'KB');
} finally {
  await browser.close();
}
