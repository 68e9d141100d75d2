// SPDX-License-Identifier: GPL-3.0-or-later
// Phones in Chromium, for the window test and the benchmark. HEXHOLM_CHROMIUM names another browser.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';

const TIMEOUT_MS = 1000 * Number(process.env.HEXHOLM_TEST_TIMEOUT ?? 60);

export const launch = () => chromium.launch({
  executablePath: process.env.HEXHOLM_CHROMIUM
    ?? process.env.PATH.split(':').map((folder) => join(folder, 'chromium')).find(existsSync),
  args: ['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
    '--disable-component-update', '--disable-sync', '--no-proxy-server'],
});

export class Phone {
  static async open(browser, url, options = {}, prepare = () => {}) {
    const context = await browser.newContext({ viewport: { width: 360, height: 640 }, hasTouch: true, ...options });
    const phone = Object.assign(new Phone(), { context, url, page: await context.newPage(), faults: [] });
    context.setDefaultTimeout(TIMEOUT_MS);
    phone.page.on('pageerror', (error) => phone.faults.push(error.message));
    phone.page.on('console', (line) => /Content Security/.test(line.text()) && phone.faults.push(line.text()));
    await prepare(phone);
    await phone.page.goto(url);
    await phone.settle();
    return phone;
  }

  async state() {
    return (await fetch(`${this.url}state`)).json();
  }

  /** Until it shows the game as it is, and has done so for long enough to take a tap. */
  async settle() {
    for (let round = 0; round < 2; round++) {
      await this.page.waitForFunction((serial) => Number(document.documentElement.dataset.serial) >= serial
        && document.querySelector('#table:not(.busy, [inert])'), (await this.state()).serial);
    }
  }

  async tap(name, within = '#play') {
    await this.settle();
    await this.page.locator(within).getByRole('button', { name, disabled: false }).first().tap();
    await this.settle();
  }

  /** Taps a button that shows as not possible. */
  async tapRefused(name, within = '#play') {
    await this.settle();
    await this.page.locator(within).getByRole('button', { name, disabled: true }).first().tap({ force: true });
  }

  async tapPlace(name = /./) {
    await this.settle();
    const { x, y, width, height } = await this.page.locator('#places').getByRole('button', { name }).first().boundingBox();
    await this.page.touchscreen.tap(x + width / 2, y + height / 2);
    await this.settle();
  }

  /** Both taps leave before the table has answered the first. */
  async tapTwice(name, within = '#play') {
    await this.settle();
    await this.page.locator(within).getByRole('button', { name }).evaluate((button) => [button.click(), button.click()]);
    await this.settle();
  }

  /** A double tap, whose second half a slow phone gets round to only when the first has long shown its effect. */
  async doubleTapSlowly(name, within = '#play') {
    await this.settle();
    const { x, y, width, height } = await this.page.locator(within).getByRole('button', { name }).first().boundingBox();
    const session = await this.context.newCDPSession(this.page);
    const start = Date.now() / 1000;
    for (const timestamp of [start, start + 0.1]) {
      await session.send('Input.dispatchTouchEvent',
        { type: 'touchStart', touchPoints: [{ x: x + width / 2, y: y + height / 2 }], timestamp });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
      await this.settle();
    }
  }

  async lacks(text, within = 'body') {
    await this.settle();
    assert.deepEqual(await this.page.locator(within).getByText(text).allTextContents(), []);
  }

  /** It may be in the page, but does not show. */
  misses(text, within = 'body') {
    return this.page.locator(within).getByText(text).waitFor({ state: 'hidden' });
  }

  /** It is on the screen without scrolling, and nothing covers it. */
  async seesWhole(text, within = 'body') {
    await this.settle();
    assert.ok(await this.page.locator(within).getByText(text).locator('visible=true').first().evaluate((target) => {
      const { x, width, top, bottom } = target.getBoundingClientRect();
      return [top + 1, bottom - 1].every((y) => target.contains(document.elementFromPoint(x + width / 2, y)));
    }), `${text} is cut off`);
  }

  sees(text, within = 'body') {
    return this.page.locator(within).getByText(text).locator('visible=true').first().waitFor();
  }

  seesPicture(name, within) {
    return this.page.locator(within).getByRole('img', { name }).first().waitFor();
  }
}
