import type { Host } from '../references/owner.ts';
import type { Address } from '../report.ts';
import { decodeUtf8 } from '../url/percent.ts';
import { hostNamed } from './link-text.ts';

const MOST_RECIPIENTS = 8;

/** The hosts that a `mailto:` link writes to. */
export function recipientsOf({ scheme, path, query }: Address): Host[] {
  if (scheme !== 'mailto') return [];
  const lists = [
    decodeUtf8(path),
    ...query.filter(({ name }) => name.toLowerCase() === 'to').map(({ value }) => value),
  ];
  return lists
    .join(',')
    .split(/[,;]/, 64)
    .map((one) => /@([\p{L}\p{N}\p{M}.-]+)[^@]*$/u.exec(one.slice(-320))?.[1])
    .flatMap((name) => (name && hostNamed(name)) || [])
    .slice(0, MOST_RECIPIENTS);
}
