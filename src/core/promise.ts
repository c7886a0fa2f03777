// What a link says about its destination, kept as claims until the page arrives that can make them true or false.

import { brandClaim } from './checks/brand-claim.ts';
import { titleClaims } from './checks/page-claim.ts';
import { textSubject } from './checks/subject.ts';
import { textMismatch } from './checks/text-mismatch.ts';
import { warnedLink } from './checks/warned-link.ts';
import type { Claim, LinkPromise } from './claim.ts';
import type { FoundClaim } from './claims/evidence.ts';
import type { Scene } from './claims/scene.ts';
import { standingOf } from './claims/standing.ts';
import { excusesIn, isDecisive } from './excuses/index.ts';
import type { Context, Report, Route } from './report.ts';
import { unwrap } from './unwrap/index.ts';
import { toAddress } from './url/address.ts';
import { parseUrl } from './url/parse.ts';

const UNKNOWN_END: Route = {
  wrappers: [],
  destination: null,
  hidden: null,
  forwards: null,
  claims: [],
  hasUnreadClaims: false,
};

/** Evidence is not stored, so the claims that it excuses are dropped now. */
const unexcused = (claims: FoundClaim[]): Claim[] =>
  claims
    .filter((claim) => !excusesIn(claim).some(isDecisive))
    .map(({ evidence: _, ...claim }) => ({ ...claim, place: 'earlier-link' }));

function claimsIn(context: Context, restOfLink = ''): Claim[] {
  const subject = textSubject(UNKNOWN_END, context);
  const { text, named, references } = subject;
  // Text such as `bit.ly/abc` names a step on the way, and promises no destination.
  const url = named && parseUrl(`https://${named.hostKey}${named.rest}${restOfLink}`);
  const route = url && unwrap(toAddress(url));
  if (route?.hidden || route?.forwards) return [];
  const claims = unexcused([...textMismatch(subject), ...brandClaim(subject)]);
  return claims.length ? claims : unexcused(titleClaims(text, references));
}

/** What a link with this text promises, where nothing else is known of it. */
export const promiseIn = (text: string, { protect }: Context): LinkPromise => ({ claims: claimsIn({ text, protect }) });

/** A direct link that goes where it says has kept its word. If that site sends the user on, only a secret is at stake. */
function whenKept(claim: Claim, scene: Scene): Claim[] {
  if (standingOf(claim, scene, 'pointing').ownership !== 'own') return [claim];
  return claim.form === 'unlisted' ? [] : [{ ...claim, form: 'name', isHint: true }];
}

/** The claims of a link's text and of the label that its gateway or forwarder gives, and its warning. Null if it has none. */
export function promiseOf(report: Report, context: Context): LinkPromise | null {
  const { destination, hidden, forwards } = report;
  const { references } = textSubject(UNKNOWN_END, context);
  const label = hidden?.claim ?? forwards?.claim;
  const claims = [
    ...claimsIn(context).flatMap((claim) =>
      destination && !forwards ? whenKept(claim, { address: destination, references }) : claim,
    ),
    ...(label ? claimsIn({ protect: context.protect, text: `https://${label}` }, '/a') : []),
    ...warnedLink(report, references),
  ];
  return claims.length ? { claims, page: context.page } : null;
}
