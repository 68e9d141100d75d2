// SPDX-License-Identifier: GPL-3.0-or-later
// The stream of states from the table, kept alive, and the taps that go back.

const SILENCE_MS = 5000;
const RETRY_MS = 400;
const SHUT_OUT_RETRY_MS = 3000;

export class Connection {
  /**
   * @param {(state: State) => void} onState
   * @param {(trouble: 'offline' | 'shutOut') => void} onTrouble
   */
  constructor(onState, onTrouble) {
    this.onState = onState;
    this.onTrouble = onTrouble;
    this.current = new AbortController();
    this.isLive = false;
    this.timer = 0;
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
    // A tab that slept has a connection that only looks alive.
    document.addEventListener('visibilitychange', () => document.hidden || this.connect());
    addEventListener('online', () => this.connect());
    addEventListener('offline', () => this.connect());
    this.connect();
  }

  /** @param {number} delay */
  connectIn(delay) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.connect(), delay);
  }

  async connect() {
    if (this.isLive) this.onTrouble('offline');
    this.isLive = false;
    this.current.abort();
    this.current = new AbortController();
    this.connectIn(SILENCE_MS);

    const { signal } = this.current;
    const response = await fetch('events', { signal }).catch(() => undefined);
    if (response?.ok && response.body) await this.read(response.body.getReader());
    if (signal.aborted) return;
    this.isLive = false;
    this.current.abort();
    this.onTrouble(response?.status === 404 ? 'shutOut' : 'offline');
    this.connectIn(response?.status === 404 ? SHUT_OUT_RETRY_MS : RETRY_MS);
  }

  /** @param {ReadableStreamDefaultReader<Uint8Array>} reader */
  async read(reader) {
    const decoder = new TextDecoder();
    let rest = '';
    for (;;) {
      const chunk = await reader.read().catch(() => undefined);
      if (!chunk?.value) return;
      this.connectIn(SILENCE_MS);
      const events = (rest + decoder.decode(chunk.value, { stream: true })).split('\n\n');
      rest = events.pop() ?? '';
      const latest = events.filter((event) => event.startsWith('data: ')).pop();
      if (latest) {
        this.isLive = true;
        this.onState(JSON.parse(latest.slice('data: '.length)));
      }
    }
  }

  /**
   * Taps go in order. None outlives the connection that it was made on, and none is sent twice.
   * @param {string} route
   * @param {object} body
   * @returns {Promise<Reply>}
   */
  send(route, body) {
    const { signal } = this.current;
    if (!this.isLive) return Promise.resolve({});
    const request = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
    const reply = this.queue.then(async () => {
      const timer = setTimeout(() => signal.aborted || this.connect(), SILENCE_MS);
      try {
        const response = await fetch(route, { ...request, signal });
        return { ...await response.json(), stale: response.status === 409 };
      } catch {
        if (!signal.aborted) this.connect();
        return {};
      } finally {
        clearTimeout(timer);
      }
    });
    this.queue = reply;
    return reply;
  }
}
