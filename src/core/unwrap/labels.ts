import type { Address } from '../report.ts';
import { isWithin } from '../url/host.ts';
import { decodeUtf8 } from '../url/percent.ts';
import { valuesOf } from './query.ts';
import type { Hop } from './row.ts';
import { hostNamedBy } from './target.ts';

/** A label may leave out subdomains. */
function fits(label: string, { hostKey }: Address): boolean {
  if (!label) return true;
  const named = hostNamedBy(decodeUtf8(label));
  return Boolean(named && hostKey && isWithin(hostKey, named.replace(/^www\./, '')));
}

export const labelInParam = (name: string) => (hop: Hop, target: Address) =>
  valuesOf(hop, name).every((label) => fits(label, target));

/** Segments are counted from 1. */
export const labelInSegment = (position: number) => (hop: Hop, target: Address) =>
  fits(hop.path.split('/', position + 1)[position] ?? '', target);

/** The one host that this parameter names, if it does. */
export function claimIn(hop: Hop, name: string): string | null {
  const [label, ...others] = new Set(valuesOf(hop, name).map((value) => decodeUtf8(value).toLowerCase()));
  const host = label && !others.length ? hostNamedBy(label) : null;
  return host && host.length <= 253 && host.includes('.') && /^[\w.-]+$/.test(host) ? host : null;
}
