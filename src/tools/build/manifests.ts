import type { BrowserName } from '../browser/names.ts';
import { readJson } from './files.ts';

/** Each browser warns about the other's keys, so each gets its own copy. */
export function manifestFor(browser: BrowserName, workerFiles: string[]) {
  const { browser_specific_settings, minimum_chrome_version, storage, background, ...common } =
    readJson<Record<string, unknown>>('manifest.json');
  const { version } = readJson<{ version: string }>('package.json');
  if (browser === 'chromium') return { ...common, version, background, storage, minimum_chrome_version };
  // Named here, the chunks load side by side, and not only once the worker's imports have been read.
  return { ...common, version, background: { scripts: workerFiles, type: 'module' }, browser_specific_settings };
}
