import { readJson } from './files.ts';

export type Store = 'chrome' | 'firefox';

/** Each browser warns about the other's keys, so each gets its own copy. */
export function manifestFor(store: Store, workerFiles: string[]) {
  const { browser_specific_settings, minimum_chrome_version, storage, background, ...common } =
    readJson<Record<string, unknown>>('manifest.json');
  const { version } = readJson<{ version: string }>('package.json');
  if (store === 'chrome') return { ...common, version, background, storage, minimum_chrome_version };
  // Named here, the chunks load side by side, and not only once the worker's imports have been read.
  return { ...common, version, background: { scripts: workerFiles, type: 'module' }, browser_specific_settings };
}
