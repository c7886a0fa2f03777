import type { Address } from '../report.ts';
import { decodeUtf8 } from '../url/percent.ts';
import { rowsFor } from './hosts.ts';
import { pairsNamed } from './query.ts';
import { cannotTell, type Reading, read } from './read.ts';
import type { Hop, Row } from './row.ts';

const hasPath = ({ path: wanted, except }: Row, path: string) =>
  (typeof wanted === 'string' ? path === wanted : wanted.test(path)) && !except?.test(path);

function piecesOf(address: Address): Omit<Hop, 'wildcard'> {
  const { href, path } = address;
  const end = href.includes('#') ? href.indexOf('#') : href.length;
  const start = href.indexOf('?');
  return { address, path, search: start < 0 ? '' : href.slice(start, end), hash: href.slice(end) };
}

/** What a lenient server might take the path for: `/%75rl`, `//URL/` and `/url;a` could all be `/url`. */
function lenientReadings(path: string): string[] {
  const folded = decodeUtf8(path)
    .toLowerCase()
    .replace(/;[^/]*/g, '')
    .replace(/\/{2,}/g, '/')
    .replace(/\/$/, '');
  return [folded, `${folded}/`].filter((reading) => reading && reading !== path);
}

function mightRedirect(row: Row, hop: Hop): boolean {
  if (!hasPath(row, hop.path) || row.except?.test(hop.address.path)) return false;
  return row.params ? pairsNamed(hop, row.params).length > 0 : read(row, hop) !== null;
}

/** The wrapper that an address belongs to, and where it leads; null for an ordinary address. */
export function recognise(address: Address): { row: Row; reading: Reading } | null {
  const rows = rowsFor(address);
  if (!rows?.length) return null;
  const pieces = piecesOf(address);
  for (const { row, wildcard } of rows) {
    const reading = hasPath(row, pieces.path) && read(row, { ...pieces, wildcard });
    if (!reading) continue;
    // Another port may be served by another program.
    return { row, reading: address.port === address.defaultPort ? reading : cannotTell('opaque') };
  }
  // Naming the wrapper's own site here would vouch for a link that may well leave it.
  for (const path of lenientReadings(pieces.path)) {
    const near = rows.find(({ row, wildcard }) => mightRedirect(row, { ...pieces, wildcard, path }));
    if (near) return { row: near.row, reading: cannotTell('malformed') };
  }
  return null;
}
