import type { Address, Route } from '../report.ts';

export function unwrap(link: Address): Route {
  return { wrappers: [], destination: link, hidden: null };
}
