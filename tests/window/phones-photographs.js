// SPDX-License-Identifier: GPL-3.0-or-later
// For build-aux/screenshots: phones-photographs.js FOLDER URL URL URL. The first player is on turn, the
// second prepares an offer, and the third waits. It writes phone-1.png to phone-3.png, prints a line, and
// stays connected until its input ends.
import { once } from 'node:events';
import { join } from 'node:path';
import { launch, Phone } from './browser.js';

const [folder, ...urls] = process.argv.slice(2);
const browser = await launch();
const options = { viewport: { width: 375, height: 740 }, deviceScaleFactor: 2, reducedMotion: 'reduce' };
const phones = await Promise.all(urls.map((url) => Phone.open(browser, url, options)));

await phones[1].tap(/^\w+: [1-9]/, '.hand');
await phones[1].tap(/^You get: Wool/);
for (const [index, phone] of phones.entries()) {
  await phone.settle();
  await phone.page.screenshot({ path: join(folder, `phone-${index + 1}.png`) });
}
console.log('taken');
await once(process.stdin.resume(), 'end');
await browser.close();
