import type { DirectionOverride } from '../finding.ts';
import { programEnding, savedNames } from '../names/file-name.ts';
import { decodeUtf8 } from '../url/percent.ts';
import type { AddressSubject } from './subject.ts';

const OVERRIDE = /\u202E/;
/** These are also left behind by copying from right-to-left text, so they only count in a program's name. */
const ANY_DIRECTION = /[\u202A\u202B\u202D\u202E\u2066-\u2068\u200F\u061C]/;

/** `%E2%80%AEfdp.exe` is displayed as `exe.pdf`. */
export function directionOverride({
  address,
  download = '',
  page,
  text = '',
}: AddressSubject): DirectionOverride | null {
  // In plain text, an override just before an address turns that address round.
  const label = address.host && OVERRIDE.test(text) && text.includes(address.host) ? text : '';
  if (!download && !label && !/%e2%8[01]|%d8%9c/i.test(address.href)) return null;
  const names = savedNames(address, download, page);
  const file = names.find((name) => ANY_DIRECTION.test(name)) ?? names[0] ?? '';
  const ending = programEnding(file.replace(/\p{Cf}{1,9}$/u, '')) ?? null;
  const character =
    (ending && ANY_DIRECTION.exec(file)?.[0]) || OVERRIDE.exec(file + label + decodeUtf8(address.href))?.[0];
  if (!character) return null;
  const start = decodeUtf8(address.path).indexOf(character);
  const marks = start < 0 ? [] : [{ part: 'path' as const, start, end: start + 1 }];
  return { id: 'direction-override', character, ending, reference: null, marks };
}
