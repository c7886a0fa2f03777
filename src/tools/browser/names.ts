export const BROWSER_NAMES = ['chromium', 'firefox'] as const;

export type BrowserName = (typeof BROWSER_NAMES)[number];

export function isBrowserName(name: string): name is BrowserName {
  return BROWSER_NAMES.some((known) => known === name);
}

/** The environment variable that names each browser's executable. */
export const PATH_VARIABLE = { chromium: 'WHERETO_CHROMIUM', firefox: 'WHERETO_FIREFOX' } as const;

/** Where each browser's build is, under dist. */
export const BUILD_FOLDER = { chromium: 'chrome', firefox: 'firefox' } as const;
