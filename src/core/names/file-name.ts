import type { Address } from '../report.ts';
import { decodeUtf8 } from '../url/percent.ts';

const PROGRAM =
  /\.(exe|scr|pif|bat|cmd|msi|msix|msc|hta|vbs|vbe|jse|wsf|ps1|lnk|cpl|reg|jar|apk|dmg|pkg|command|appimage|iso)[. ]{0,9}$/i;

/** Only this much of a name's end is searched for an ending, so that padding costs no time. */
export const LONGEST_ENDING = 24;

/** The ending under which a file runs when it is opened, if it has one. */
export const programEnding = (name: string) => PROGRAM.exec(name.slice(-LONGEST_ENDING))?.[1]?.toLowerCase();

/** The last segment of the path, and where it starts in the decoded path. */
export function fileOf({ path }: Address): { name: string; start: number } {
  const cut = path.lastIndexOf('/') + 1;
  const end = path.indexOf(';', cut);
  return { name: decodeUtf8(path.slice(cut, end < 0 ? undefined : end)), start: decodeUtf8(path.slice(0, cut)).length };
}

/** The names under which the file may be saved. Browsers obey `download` only within the page's own origin. */
export function savedNames(address: Address, download: string | undefined, page: Address | null): string[] {
  if (!address.host) return download ? [download] : [];
  const { name } = fileOf(address);
  if (!download) return [name];
  if (!page) return [download, name];
  const isSameOrigin = page.scheme === address.scheme && page.host === address.host && page.port === address.port;
  return [isSameOrigin ? download : name];
}

/** Top-level domains that far more often end a file's name. */
const USUAL_ENDING = /\.(?:md|py|sh|rs|zip|mov|so|ps|pm|tf|mk|java|cab|ml|pub|properties|map|target)$/i;
/** Countries' domains that end the names of files and of sites alike. */
const OCCASIONAL_ENDING = /\.(?:mo|am|ac|cf|sc|st|sv|pf|la|do|as|ms|gd|bz|ax|cr|re|mm|sb|cc)$/i;
const TWO_PART_SUFFIX = /\.(?:com?|org|net|gov|gob|edu|ac)\.[a-z]+$/i;

/** Whether a dotted name that could be a host is more likely a file: `README.md`, `setup.py`, but not `abc.com.py`. */
export const isFileName = (name: string) => USUAL_ENDING.test(name) && !TWO_PART_SUFFIX.test(name);

/** The wider test, for where taking a file for a site would raise a false alarm: `Makefile.am`, `main.cc`. */
export const mayBeFileName = (name: string) =>
  isFileName(name) || (OCCASIONAL_ENDING.test(name) && !TWO_PART_SUFFIX.test(name));
