import { readJson } from './files.ts';

type Manifest = Record<string, unknown> & { background: { service_worker: string } };

/** Each browser warns about the other's keys, so each gets its own copy. */
export function manifests() {
  const { browser_specific_settings, minimum_chrome_version, storage, background, ...common } =
    readJson<Manifest>('manifest.json');
  const { version } = readJson<{ version: string }>('package.json');
  return {
    chrome: { ...common, version, background, storage, minimum_chrome_version },
    firefox: {
      ...common,
      version,
      background: { scripts: [background.service_worker], type: 'module' },
      browser_specific_settings,
    },
  };
}
