import type { Address, Wrapper } from '../report.ts';
import type { Row } from './row.ts';

/** A link copied from a mail's source has `&amp;` between its parameters. */
const keyOf = (name: string) => name.toLowerCase().replace(/^(?:amp;){1,8}/, '');

function namesIn({ query }: Address, keys: readonly string[]): string[] {
  if (!keys.length) return [];
  return [...new Set(query.map(({ name }) => name).filter((name) => keys.includes(keyOf(name))))];
}

/**
 * Describes each hop. An outer link holds the inner ones' private values too: inside its target parameter or, where
 * the target is not escaped, as parameters that seem to be its own.
 */
export function toWrappers(hops: { row: Row; address: Address }[]): Wrapper[] {
  const wrappers: Wrapper[] = [];
  const inner: string[] = [];
  for (const { row, address } of hops.toReversed()) {
    const own = row.private ?? [];
    const keys = inner.length ? [...own, ...inner, ...(row.params ?? [])] : own;
    wrappers.unshift({ name: row.name, role: row.role, address, privateParams: namesIn(address, keys) });
    if (namesIn(address, own).length) inner.push(...own);
  }
  return wrappers;
}
