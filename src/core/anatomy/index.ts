import type { Mark } from '../finding.ts';
import type { Address, Context, Report } from '../report.ts';
import { decoderFor } from '../url/charset.ts';
import { plusIsSpace, splitPathParams, splitQuery } from '../url/parameters.ts';
import { baseOf, parseUrl } from '../url/parse.ts';
import { decodeUtf8 } from '../url/percent.ts';
import { type FragmentFacts, fragmentFacts } from './fragment.ts';
import { type HostFacts, hostFacts } from './host.ts';
import { type MarkedText, markedText } from './marked-text.ts';
import { type PathFacts, pathFacts } from './path.ts';
import { cleanLink, trackingTest } from './tracking.ts';
import { FIRST_ROWS, type Shortened, type Value, valuesOf } from './values.ts';

/** The facts about one address that only the full view needs. */
export interface HopAnatomy {
  address: Address;
  /** The address from left to right, with the findings' marks. Query and fragment keep their `?` and `#`. */
  written: { user: MarkedText[]; port: string; path: MarkedText[]; query: string; fragment: string };
  user: string | null;
  password: string | null;
  /** Whether the password follows a semicolon, as some old manuals taught. */
  isOldSpelling: boolean;
  host: HostFacts | null;
  path: PathFacts | null;
  /** The `;name=value` pairs of a phone number. */
  numberParams: Shortened<Value>;
  query: Shortened<Value>;
  fragment: FragmentFacts | null;
  /** The `Host` header, for the schemes that speak HTTP. */
  hostHeader: string | null;
}

export interface Anatomy {
  /** Each wrapper, then the destination if it can be told. */
  hops: HopAnatomy[];
  /** Set if the link was written relative to its page. */
  relative: { written: string; base: string; isBaseElement: boolean } | null;
  /** The link without wrappers and tracking parameters; null if it cannot be rid of them. */
  cleanLink: string | null;
}

function hopAnatomy(address: Address, context: Context, marks: Mark[], mostRows: number): HopAnatomy {
  const url = new URL(address.href);
  const { href, scheme, path } = address;
  const decode = decoderFor(url, context);
  const hash = href.includes('#') ? href.indexOf('#') : href.length;
  const [, oldUser, oldPassword] = (!url.password && /^(.+?)(?:%3b|;)(.+)$/i.exec(url.username)) || [];
  const [user, password] = [oldUser ?? url.username, oldPassword ?? url.password];
  const marksIn = (part: Mark['part']) => marks.filter((mark) => mark.part === part);
  const isTracking = trackingTest(address);
  return {
    address,
    written: {
      user: markedText(user, marksIn('user')),
      port: url.port,
      path: markedText(path, marksIn('path')),
      query: url.search || (href[hash - 1] === '?' ? '?' : ''),
      fragment: href.slice(hash),
    },
    user: decodeUtf8(user) || null,
    password: decodeUtf8(password) || null,
    isOldSpelling: Boolean(oldPassword),
    host: hostFacts(address),
    path: !address.content && path.startsWith('/') ? pathFacts(path, decode, mostRows) : null,
    numberParams: valuesOf(scheme === 'tel' ? splitPathParams(path) : [], { decode, mostRows }),
    query: valuesOf(splitQuery(url.search.slice(1)), {
      decode,
      mostRows,
      plusIsSpace: plusIsSpace(scheme),
      isTracking,
    }),
    fragment: hash < href.length ? fragmentFacts(href.slice(hash + 1), decode, mostRows) : null,
    hostHeader: /^(?:http|ws)s?$/.test(scheme) ? url.host : null,
  };
}

function relativeFacts(link: Address, context: Context): Anatomy['relative'] {
  const { written, page } = context;
  const base = baseOf(context);
  // `http:page.html` parses alone too, but then to another address.
  if (written === undefined || base === undefined || parseUrl(written)?.host === new URL(link.href).host) return null;
  return { written, base, isBaseElement: base !== page && base !== parseUrl(page ?? '')?.href };
}

/** `context` is the one that `report` was made with; its `written` is the link as the page spelled it. */
export function anatomyOf(report: Report, context: Context = {}, mostRows = FIRST_ROWS): Anatomy {
  const { link, wrappers, destination, findings } = report;
  const addresses = [...wrappers.map(({ address }) => address), ...(destination ? [destination] : [])];
  const marksAt = (hop: number) => findings.flatMap((finding) => (finding.hop === hop ? finding.marks : []));
  return {
    // The page's encoding says nothing of an address that a wrapper carried.
    hops: addresses.map((address, hop) => hopAnatomy(address, hop ? {} : context, marksAt(hop), mostRows)),
    relative: link && relativeFacts(link, context),
    cleanLink: cleanLink(report),
  };
}
