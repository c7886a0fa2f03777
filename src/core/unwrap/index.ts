import type { Address, Route, Wrapper } from '../report.ts';
import type { Format } from './format.ts';
import { cannotTell, recognise } from './recognise.ts';

/** How many wrappers are seen through. Mail that was forwarded a few times has three or four. */
export const MAX_DEPTH = 10;

function toWrapper({ name, role, private: keys }: Format, address: Address): Wrapper {
  // A link copied from a mail's source has `&amp;` between its parameters.
  const isPrivate = (key: string) => keys?.includes(key.replace(/^(?:amp;){1,8}/, ''));
  const present = keys ? address.query.map((parameter) => parameter.name.toLowerCase()).filter(isPrivate) : [];
  return { name, role, address, privateParams: [...new Set(present)] };
}

/** Follows a link through the wrappers that it is known to pass, without any request. Never throws. */
export function unwrap(link: Address): Route {
  const wrappers: Wrapper[] = [];
  let address = link;
  let written: string | undefined;
  for (let known = recognise(address); known; known = recognise(address)) {
    const { format, reading } = known;
    wrappers.push(toWrapper(format, address));
    if ('reason' in reading) return { wrappers, destination: null, hidden: reading };
    if (wrappers.length > MAX_DEPTH) return { wrappers, destination: null, hidden: cannotTell('too-deep') };
    address = reading.target;
    written = reading.written;
  }
  const route = { wrappers, destination: address, hidden: null };
  return written ? { ...route, written } : route;
}
