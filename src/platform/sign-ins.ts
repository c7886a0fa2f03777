// Where the user has signed in. It is kept apart from the settings, as keyed hashes, and is never exported.
import browser from 'webextension-polyfill';

const KEY = 'signIns';
const MOST_SITES = 500;
const DAY_MS = 86_400_000;

interface SignIns {
  /** The hashes' key. It is random, so that the list cannot be read with a ready-made table of hashed site names. */
  secret: number[];
  /** Each site's hash and the day of its first sign-in. The most recently used site is last. */
  sites: [hash: string, day: number][];
}

const load = async () => (await browser.storage.local.get(KEY))[KEY] as SignIns | undefined;

/** Days since 1970, in the user's time zone. */
const today = () => Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / DAY_MS);

async function hashOf(site: string, { secret }: SignIns): Promise<string> {
  const key = await crypto.subtle.importKey('raw', new Uint8Array(secret), { name: 'HMAC', hash: 'SHA-256' }, false, [
    'sign',
  ]);
  return btoa(
    String.fromCharCode(...new Uint8Array(await crypto.subtle.sign('HMAC', key, new TextEncoder().encode(site)))),
  );
}

/**
 * Whether the user has signed in at the site: never, first today, or on an earlier day. It counts as known only from
 * the next day, because scam pages often ask for the password twice.
 */
export async function signInsAt(site: string): Promise<'none' | 'new' | 'known'> {
  const stored = await load();
  const hash = stored && (await hashOf(site, stored));
  const entry = stored?.sites.find(([each]) => each === hash);
  if (!entry) return 'none';
  return entry[1] < today() ? 'known' : 'new';
}

const change = (site: string, isKept: boolean): Promise<void> =>
  navigator.locks.request(KEY, async () => {
    const stored = (await load()) ?? { secret: [...crypto.getRandomValues(new Uint8Array(32))], sites: [] };
    const hash = await hashOf(site, stored);
    const sites = stored.sites.filter(([each]) => each !== hash);
    if (isKept) sites.push(stored.sites.find(([each]) => each === hash) ?? [hash, today()]);
    await browser.storage.local.set({ [KEY]: { ...stored, sites: sites.slice(-MOST_SITES) } });
  });

export const rememberSignIn = (site: string) => change(site, true);

export const forgetSignIn = (site: string) => change(site, false);

export const forgetAllSignIns = (): Promise<void> =>
  navigator.locks.request(KEY, () => browser.storage.local.remove(KEY));
