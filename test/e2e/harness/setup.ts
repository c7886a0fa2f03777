import { findOrInstallBrowser } from '../../../src/tools/browser/install.ts';
import { BROWSER_NAMES } from '../../../src/tools/browser/names.ts';
import { selectedBrowsers } from './selection.ts';

/** Runs once before all test files, so that they neither race to install a browser nor time out doing it. */
export default function setup() {
  const selected = selectedBrowsers();
  for (const name of BROWSER_NAMES) {
    if (selected.includes(name)) findOrInstallBrowser(name);
    else console.warn(`WHERETO_BROWSERS is set: nothing is tested in ${name}.`);
  }
}
