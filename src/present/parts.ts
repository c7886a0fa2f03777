// The parts of an address in a few words each, as the card and the popup's first screen give them.
import type { Address, Report } from '../core/report.ts';
import { toAddress } from '../core/url/address.ts';
import { parseUrl } from '../core/url/parse.ts';
import { maskedTail, secretsAt } from './address.ts';
import { withoutEmails } from './emails.ts';
import { joinPhrases, type Phrase, say, styled, type Translate } from './phrase.ts';
import { isSecretPair, MASK } from './secrets.ts';
import { code } from './visible.ts';

/** Each is empty if the address has nothing to show there. */
interface BriefParts {
  port: Phrase;
  /** For a `javascript:` link, the script. */
  path: Phrase;
  query: Phrase;
  fragment: Phrase;
}

const MOST_PARAMETERS = 4;
/** Several times what is shown, so that an e-mail address is still whole when it is masked. */
const LONGEST_READ = 1000;

/** Secrets are masked before the parts are decoded, since an escaped & in one would then pass for its end. */
function maskedAddress(report: Report, hopIndex: number, address: Address): Address {
  const { path, query, fragment } = maskedTail(address, secretsAt(report, hopIndex));
  const tail = path + query + fragment;
  // A very long tail comes back cut, which saves decoding all of it.
  if (!tail.includes(MASK) && !tail.includes('…')) return address;
  const url = parseUrl(`${address.scheme}:${address.host ? `//${address.host}` : ''}${tail}`);
  return url ? toAddress(url) : { ...address, path: MASK, query: [], fragment: null, content: null };
}

function readablePath({ path, content }: Address): string {
  if (content?.kind === 'script') return content.source;
  if (path === '/' || (content && /mail|number|data|blob/.test(content.kind))) return '';
  try {
    return decodeURI(path);
  } catch {
    return path.replaceAll(encodeURI(MASK), MASK);
  }
}

function portValue(t: Translate, { port, defaultPort }: Address): Phrase {
  if (port === null) return [];
  return defaultPort && port !== defaultPort ? say(t, 'portUsually', { port, usual: defaultPort }) : [`${port}`];
}

/** Counted in place: a link can be padded with half a million parameters. */
function parameterCount({ href }: Address): number {
  const query = /^[^?#]*\?([^#]*)/.exec(href)?.[1] ?? '';
  let count = 0;
  for (let at = 0; at < query.length; at++) {
    if (query[at] !== '&' && (at === 0 || query[at - 1] === '&')) count++;
  }
  return count;
}

function queryValue(t: Translate, { query }: Address, total: number, filter: (text: string) => string): Phrase {
  const pairs = query.slice(0, MOST_PARAMETERS).map(({ name, value }): Phrase => {
    const shown = isSecretPair(name, value) ? MASK : filter(value);
    return [styled('code', ...code(filter(name), 30).content, ...(shown ? [' = ', ...code(shown, 40).content] : []))];
  });
  const rest = total - pairs.length;
  if (rest > 0) pairs.push([styled('faint', ...say(t, 'andMore', { count: rest }))]);
  return joinPhrases(pairs, styled('faint', ', '));
}

export function briefParts(t: Translate, report: Report, hopIndex: number, { hidesEmails = false } = {}): BriefParts {
  const real = report.wrappers[hopIndex]?.address ?? report.destination;
  if (!real) return { port: [], path: [], query: [], fragment: [] };
  const address = maskedAddress(report, hopIndex, real);
  // A mail link's recipients are what the reader wants to see.
  const filter = (text: string) =>
    hidesEmails && real.scheme !== 'mailto' ? withoutEmails(text.slice(0, LONGEST_READ)) : text;
  const brief = (text: string | null) => (text ? [code(filter(text))] : []);
  const isCode = real.content?.kind === 'script' || real.content?.kind === 'data';
  return {
    port: portValue(t, real),
    path: brief(readablePath(address)),
    query: isCode ? [] : queryValue(t, address, parameterCount(real), filter),
    fragment: isCode ? [] : brief(address.fragment),
  };
}
