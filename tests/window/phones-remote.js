// SPDX-License-Identifier: GPL-3.0-or-later
// Lets phone_pages.py hold pages. Each line is JSON, [URL, METHOD, PATTERN, WITHIN], and is answered by a line.
import { createInterface } from 'node:readline';
import { launch, Phone } from './browser.js';

const browser = await launch();
const phones = new Map();

async function run([url, method, pattern, within]) {
  if (!phones.has(url)) phones.set(url, await Phone.open(browser, url));
  const phone = phones.get(url);
  await phone[method](new RegExp(pattern), within ?? undefined);
  return phone.faults.join('\n');
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(await run(JSON.parse(line)).catch(String)));
}
await browser.close();
