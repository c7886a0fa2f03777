// Reduces a link to the facts that a report may hold: its findings, hosts, paths and parameters' names. No pattern can find
// every secret in a label, a value or a fragment, so those are left out whatever they hold.
import { anatomyOf, type HopAnatomy } from '../core/anatomy/index.ts';
import type { Address, Content, Parameter, Report } from '../core/report.ts';
import { decodeUtf8 } from '../core/url/percent.ts';
import { maskedHead, secretsAt } from './address.ts';
import { looksRandom, MASK, maskSecrets } from './secrets.ts';

/** A link as it was found. */
export interface WrittenLink {
  href: string;
  text?: string | undefined;
}

/** Anything else may be the rest of a value that held a `&`. */
const PLAIN_NAME = /^(?!.*[a-z]\d+[a-z])[\p{L}\d_.[\]-]{1,40}$/iu;
const PLAIN_SEGMENT = /^[\p{L}\p{M}\p{Cf}\d ._~+@(),•-]*$/u;
/** A shorter run of letters and digits is no token. One before a dot is a file's name. */
const TOKEN = /(?<![\w%-])[\w-]{16,}(?![\w-]*\.[a-z]+$)/gi;

const namesOf = (parameters: Parameter[]): Parameter[] =>
  parameters.map(({ name, value }) => ({ name: value && PLAIN_NAME.test(name) ? name : MASK, value: value && MASK }));

/** A mail to a help desk has little room, and a link can have thousands. */
const MOST_PARAMETERS = 12;

function joined(parameters: Parameter[], separator: string): string {
  const shown = parameters.slice(0, MOST_PARAMETERS).map(({ name, value }) => (value ? `${name}=${value}` : name));
  return (parameters.length > MOST_PARAMETERS ? [...shown, '…'] : shown).join(separator);
}

/** The path up to the first segment that is more than a name, as one that holds another link is. */
function plainPath(path: string, keepsIds: boolean): string {
  const segments = maskSecrets(path.replace(/;[^/]*/g, '')).split('/');
  const cut = segments.findIndex((segment) => !PLAIN_SEGMENT.test(decodeUtf8(segment)));
  const plain = cut < 0 ? segments : [...segments.slice(0, cut), MASK];
  const withoutTokens = (segment: string) => segment.replace(TOKEN, (run) => (looksRandom(run) ? MASK : run));
  return (keepsIds ? plain : plain.map(withoutTokens)).join('/');
}

function redactContent(content: Content): Content {
  if (content.kind === 'script') return { ...content, source: MASK };
  if (content.kind === 'other') return { ...content, text: MASK };
  return content.kind === 'urn' ? { ...content, name: MASK } : content;
}

function redactAddress(hop: HopAnatomy, carriesSecret: boolean): Address {
  const { address } = hop;
  const { host, content, isOpenHost, user, fragment } = address;
  const isPath = !content || content.kind === 'mail' || content.kind === 'number';
  // Where anyone can publish, the id in the path is what a help desk needs to have the page taken down.
  const path = isPath && !carriesSecret ? plainPath(address.path, isOpenHost) : host ? `/${MASK}` : MASK;
  const [pathParams, query] =
    isPath && !carriesSecret ? [namesOf(address.pathParams), namesOf(address.query)] : [[], []];
  const head = maskedHead(hop);
  const tail = [
    pathParams.length ? `;${joined(pathParams, ';')}` : '',
    query.length ? `?${joined(query, '&')}` : '',
    fragment ? `#${MASK}` : '',
  ];
  return {
    ...address,
    href: head + path + tail.join(''),
    user: user && (/\/\/([^:;@]*)/.exec(head)?.[1] ?? MASK),
    path,
    pathParams,
    query,
    fragment: fragment && MASK,
    content: content && redactContent(content),
  };
}

export function redactReport(report: Report): Report {
  const addresses = anatomyOf(report, {}, 0).hops.map((hop, index) =>
    redactAddress(hop, secretsAt(report, index).carriesSecret),
  );
  return {
    ...report,
    link: addresses[0] ?? null,
    wrappers: report.wrappers.flatMap((wrapper, index) => {
      const address = addresses[index];
      return address ? { ...wrapper, address } : [];
    }),
    destination: report.destination && (addresses.at(-1) ?? null),
  };
}

/** The name or the site that a link's label claims, if that is what a finding is about. */
function claimedName({ findings }: Report): string | undefined {
  for (const finding of findings) {
    if (finding.id === 'text-mismatch' || finding.id === 'mail-mismatch') return finding.reference;
    if (finding.id === 'brand-claim' && finding.place === 'text') return finding.brand;
  }
}

/** A link that cannot be parsed has no parts to choose from, so only what seems to be its scheme and host is kept. */
function brokenStart(href: string): string {
  const masked = maskSecrets(href);
  const start = /^(?:[^\s/?#]*:\/\/)?[^\s/?#]*\/?/.exec(masked)?.[0] ?? '';
  return start === masked ? start : start + MASK;
}

export function redactLink<Link extends WrittenLink>(link: Link, whole: Report): { link: Link; report: Report } {
  const report = redactReport(whole);
  return { link: { ...link, href: report.link?.href ?? brokenStart(link.href), text: claimedName(report) }, report };
}
