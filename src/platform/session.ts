// Storage that outlives a stopped worker, is never written to disk, and is closed to content scripts.
import browser from 'webextension-polyfill';
import { IS_PRIVATE } from './install.ts';

type Items = Record<string, unknown>;

interface Session {
  /** Null gives everything. */
  get(key: string | null): Promise<Items>;
  set(items: Items): Promise<void>;
  remove(keys: string | string[]): Promise<void>;
  onChanged: { addListener(listener: (changes: Items) => void): void };
}

/**
 * Session storage for Chrome's private windows, built on the Cache API. `storage.session` will not do: it is shared
 * with ordinary windows, and the private worker is stopped before it could clear up. A private window's caches are its
 * own, are kept in memory, and are deleted with it.
 */
function privateSession(): Session {
  const NAME = 'session';
  // A cache takes only web addresses as keys. This one is never requested.
  const BASE = 'https://session.invalid/';
  const cache = caches.open(NAME);
  const changes = new BroadcastChannel(NAME);
  const tell = (keys: string[]) => changes.postMessage(Object.fromEntries(keys.map((key) => [key, true])));
  return {
    async get(key) {
      const opened = await cache;
      const keys = key === null ? (await opened.keys()).map(({ url }) => url.slice(BASE.length)) : [key];
      const read = async (each: string) => [each, await (await opened.match(BASE + each))?.json()];
      return Object.fromEntries((await Promise.all(keys.map(read))).filter(([, value]) => value !== undefined));
    },
    async set(items) {
      for (const [key, value] of Object.entries(items)) await (await cache).put(BASE + key, Response.json(value));
      tell(Object.keys(items));
    },
    async remove(keys) {
      for (const key of [keys].flat()) await (await cache).delete(BASE + key);
      tell([keys].flat());
    },
    onChanged: {
      addListener: (listener) => new BroadcastChannel(NAME).addEventListener('message', ({ data }) => listener(data)),
    },
  };
}

const HUGE_CHARACTERS = 200_000;

/** A link can be megabytes long, and session storage has only 10 MB for all tabs together. */
export const isHuge = (value: unknown) => JSON.stringify(value).length > HUGE_CHARACTERS;

const area: Session = IS_PRIVATE ? privateSession() : browser.storage.session;

export const session: Session = {
  get: (key) => area.get(key),
  remove: (keys) => area.remove(keys),
  onChanged: area.onChanged,
  /** If storage is full, huge entries are deleted to make room. Entries of an ordinary size stay, in every tab. */
  async set(items) {
    try {
      await area.set(items);
    } catch {
      const stored = await area.get(null);
      await area.remove(Object.keys(stored).filter((key) => isHuge(stored[key])));
      await area.set(items);
    }
  },
};
