// manifest.json is the one source. Each application warns about the others' keys, so each gets its own copy.
import { readJson } from './files.ts';

/** Also the folders under dist/. */
export const TARGETS = ['chrome', 'firefox', 'thunderbird'] as const;
export type Target = (typeof TARGETS)[number];

interface Manifest {
  [key: string]: unknown;
  permissions: string[];
  optional_permissions: string[];
  action: object;
  content_scripts: { js: string[] }[];
  browser_specific_settings: { gecko: { id: string } };
}

/** The oldest version that the tests have run in. */
const OLDEST_THUNDERBIRD = '153.0';

/** Chrome would apply `webRequest` only after a restart, if it were granted later. It is of no use without the hosts. */
function forChrome({ browser_specific_settings, optional_permissions, ...manifest }: Manifest) {
  return { ...manifest, permissions: [...manifest.permissions, ...optional_permissions] };
}

/** Only Chrome needs `incognito`: without it, a private window cannot show the warning page. */
function forFirefox({ minimum_chrome_version, storage, incognito, ...manifest }: Manifest): Manifest {
  // background.js imports core.js, which would be fetched only after that is compiled if it were not listed.
  return { ...manifest, background: { scripts: ['tables.js', 'core.js', 'background.js'], type: 'module' } };
}

function forThunderbird({ content_scripts, action, browser_specific_settings, ...manifest }: Manifest) {
  return {
    ...manifest,
    permissions: ['storage', 'menus', 'messagesRead', 'scripting'],
    // At document_start, the script does not run in a message.
    message_display_scripts: content_scripts.map(({ js }) => ({ js, run_at: 'document_end' })),
    // The label would otherwise be the title, which grows into a sentence when the badge shows.
    action: { ...action, default_label: '__MSG_extensionName__', default_windows: ['normal', 'messageDisplay'] },
    browser_specific_settings: {
      // Thunderbird does not support `data_collection_permissions`.
      gecko: { id: browser_specific_settings.gecko.id, strict_min_version: OLDEST_THUNDERBIRD },
    },
  };
}

export function manifestFor(target: Target): object {
  const { version } = readJson<{ version: string }>('package.json');
  const source = { ...readJson<Manifest>('manifest.json'), version };
  if (target === 'chrome') return forChrome(source);
  const firefox = forFirefox(source);
  return target === 'firefox' ? firefox : forThunderbird(firefox);
}
