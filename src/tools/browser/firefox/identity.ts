import { readFileSync } from 'node:fs';
import path from 'node:path';

/** Firefox makes up an origin for each install, unless a preference fixes it. */
export const EXTENSION_UUID = '0f6e7e70-5a1c-4b9d-8c3e-2d7a9b4c6e15';

interface Manifest {
  browser_specific_settings?: { gecko?: { id?: string } };
}

export function readGeckoId(extensionDir: string): string {
  const file = path.join(extensionDir, 'manifest.json');
  const manifest: Manifest = JSON.parse(readFileSync(file, 'utf8'));
  const id = manifest.browser_specific_settings?.gecko?.id;
  if (!id) throw new Error(`${file} has no browser_specific_settings.gecko.id. Is it the Firefox build?`);
  return id;
}
