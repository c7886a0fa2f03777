import { withoutAccents } from '../reading/letters.ts';
import { slipBetween } from '../reading/slips.ts';
import type { Host } from './owner.ts';

/** Leaves out what differs between spellings of one name: `flüssig-gas`, `fluessiggas`. */
const plainName = ({ siteUnicode }: Host) =>
  withoutAccents(siteUnicode?.split('.', 1)[0] ?? '')
    .replaceAll('ß', 'ss')
    .replace(/([aou])e/g, '$1')
    .replaceAll('-', '');

/** Whether two sites have one name, under another suffix or in another spelling. */
export function areNamesakes(a: Host, b: Host): boolean {
  if (a.isIp || b.isIp) return false;
  const [one, other] = [plainName(a), plainName(b)];
  return one === other || (one.length > 4 && slipBetween(one, other) !== null);
}
