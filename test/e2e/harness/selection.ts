import { BROWSER_NAMES, type BrowserName, isBrowserName } from '../../../src/tools/browser/names.ts';

/** Both browsers, unless WHERETO_BROWSERS lists fewer. */
export function selectedBrowsers(list = process.env.WHERETO_BROWSERS): BrowserName[] {
  if (!list) return [...BROWSER_NAMES];
  return list.split(',').map((entry) => {
    const name = entry.trim();
    if (isBrowserName(name)) return name;
    throw new Error(`WHERETO_BROWSERS names "${name}". Choose from: ${BROWSER_NAMES.join(', ')}.`);
  });
}
