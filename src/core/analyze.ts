import type { LinkPromise, Ruling } from './claim.ts';
import { promiseIn } from './promise.ts';
import type { Asking, Context, Problem, Report } from './report.ts';
import { verdictOf } from './severity.ts';
import { isTrusted, silenced } from './trust.ts';
import { unwrap } from './unwrap/index.ts';
import { toAddress } from './url/address.ts';
import { MAX_LENGTH, problemWith, resolveLink } from './url/parse.ts';
import { findDeception } from './weigh/index.ts';

const invalid = (problem: Problem): Report => ({
  verdict: 'invalid',
  link: null,
  wrappers: [],
  destination: null,
  hidden: null,
  forwards: null,
  findings: [],
  problem,
});

const textOrNothing = (value: unknown) => (typeof value === 'string' ? value : undefined);

// A page chooses its own signs, so only this much of them is read. Real ones are far shorter.
const LONGEST_SIGN = 500;
const MOST_SIGN_LINKS = 20;

const signOrNothing = (value: unknown) => textOrNothing(value)?.slice(0, LONGEST_SIGN);

function usableAsking({ secret, title, heading, logo, icon, copyright, links, linkText }: Asking): Asking {
  return {
    secret,
    title: textOrNothing(title),
    heading: signOrNothing(heading),
    logo: signOrNothing(logo),
    icon: signOrNothing(icon),
    copyright: signOrNothing(copyright),
    links: Array.isArray(links) ? links.slice(0, MOST_SIGN_LINKS).flatMap((link) => signOrNothing(link) ?? []) : [],
    linkText: textOrNothing(linkText),
  };
}

/** Callers in plain JavaScript pass null, and other things, for what they do not have. */
function usable(context: Context | null | undefined): Context {
  return {
    text: textOrNothing(context?.text),
    page: textOrNothing(context?.page),
    base: textOrNothing(context?.base),
    charset: textOrNothing(context?.charset),
    written: textOrNothing(context?.written),
    download: textOrNothing(context?.download),
    sender: textOrNothing(context?.sender),
    isAlt: context?.isAlt === true,
    isTextCut: context?.isTextCut === true,
    noArrivalCheck: context?.noArrivalCheck === true,
    takesPassword: context?.takesPassword === true,
    asking: context?.asking ? usableAsking(context.asking) : undefined,
    resolved: context?.resolved ?? undefined,
    trusted: Array.isArray(context?.trusted) ? context.trusted : undefined,
    protect: Array.isArray(context?.protect) ? context.protect : undefined,
  };
}

function judge(href: string, context: Context | undefined, earlier: LinkPromise | null, rulings?: Ruling[]): Report {
  if (typeof href !== 'string') return invalid('unreadable');
  if (href.length > MAX_LENGTH) return invalid('too-long');
  const known = usable(context);
  const url = resolveLink(href, known);
  if (!url) return invalid(problemWith(href));

  const link = toAddress(url, known);
  const route = unwrap(link, known.resolved);
  const { wrappers, destination, hidden, forwards } = route;
  const linkText = known.asking?.linkText;
  const promise = earlier ?? (linkText ? promiseIn(linkText, known) : null);
  const found = findDeception(href, link, route, known, { promise, rulings });
  const findings = found.length && isTrusted(destination, known.trusted) ? silenced(found) : found;
  return { verdict: verdictOf(findings), link, destination, findings, wrappers, hidden, forwards, problem: null };
}

/** Pure and synchronous; never throws. `href` is read exactly as a browser reads the attribute. */
export const analyze = (href: string, context?: Context): Report => judge(href, context, null);

/** The same for a page that is open, which is also held to the promise of the link that led to it. */
export const analyzePage = (href: string, context: Context | undefined, promise: LinkPromise | null): Report =>
  judge(href, context, promise);

/** How `analyze` judges each claim of the link, including those that it does not report. */
export function rulingsOn(href: string, context?: Context): Ruling[] {
  const rulings: Ruling[] = [];
  judge(href, context, null, rulings);
  return rulings;
}
