import type { Address } from '../report.ts';
import { decodeUtf8 } from '../url/percent.ts';

const PROGRAM =
  /\.(exe|scr|pif|bat|cmd|msi|msix|msc|hta|vbs|vbe|jse|wsf|ps1|lnk|cpl|reg|jar|apk|dmg|pkg|command|appimage|iso)[. ]{0,9}$/i;

/** The ending under which a file runs when it is opened, if it has one. */
export const programEnding = (name: string) => PROGRAM.exec(name.slice(-24))?.[1]?.toLowerCase();

/** The last segment of the path, and where it starts in the decoded path. */
export function fileOf({ path }: Address): { name: string; start: number } {
  const cut = path.lastIndexOf('/') + 1;
  const end = path.indexOf(';', cut);
  return { name: decodeUtf8(path.slice(cut, end < 0 ? undefined : end)), start: decodeUtf8(path.slice(0, cut)).length };
}
