// What a link says about its destination, kept as claims until the page arrives that can make them true or false.

import { brandClaim } from './checks/brand-claim.ts';
import { claimsAsTitle } from './checks/page-claim.ts';
import { textSubject } from './checks/subject.ts';
import { textMismatch } from './checks/text-mismatch.ts';
import { warnedLink } from './checks/warned-link.ts';
import type { Claim, LinkPromise } from './claim.ts';
import type { FoundClaim } from './claims/evidence.ts';
import type { Scene } from './claims/scene.ts';
import { standingOf } from './claims/standing.ts';
import { excusesIn, isDecisive } from './excuses/index.ts';
import type { Context, Report, Route } from './report.ts';
import { isWarning } from './severity.ts';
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

const isExcused = (claim: FoundClaim) => excusesIn(claim).some(isDecisive);

/** Includes the claims that their own wording excuses, for `whereto --why`. Only those keep their evidence. */
function allClaimsIn(context: Context, restOfLink = ''): FoundClaim[] {
  const subject = textSubject(UNKNOWN_END, context);
  const { text, named, references } = subject;
  // Text such as `bit.ly/abc` names a step on the way, and promises no destination.
  const url = named && parseUrl(`https://${named.hostKey}${named.rest}${restOfLink}`);
  const route = url && unwrap(toAddress(url));
  if (route?.hidden || route?.forwards) return [];
  const claims = [...textMismatch(subject), ...brandClaim(subject)];
  if (claims.every(isExcused)) claims.push(...claimsAsTitle(text, references));
  return claims.map((found) => {
    const { evidence: _, ...claim } = found;
    return { ...(isExcused(found) ? found : claim), place: 'earlier-link' };
  });
}

const claimsIn = (context: Context, restOfLink?: string): Claim[] =>
  allClaimsIn(context, restOfLink).filter((claim) => !isExcused(claim));

/** What a link with this text promises, where nothing else is known of it. */
export const promiseIn = (text: string, { protect }: Context): LinkPromise => ({
  claims: allClaimsIn({ text, protect }),
});

/**
 * A link that goes straight to the site it names, or whose text was excused, has said nothing false. If its site then
 * redirects elsewhere, the claim is kept only as a hint, which counts if the last page asks for a secret.
 */
function onDirectLink(claim: Claim, scene: Scene, { verdict }: Report): Claim[] {
  if (isWarning(verdict) && standingOf(claim, scene, 'pointing').ownership !== 'own') return [claim];
  return claim.form === 'unlisted' ? [] : [{ ...claim, form: 'name', isHint: true }];
}

/** The claims of a link's text and of the label that its gateway or forwarder gives, and its warning. Null if it has none. */
export function promiseOf(report: Report, context: Context): LinkPromise | null {
  const { destination, hidden, forwards } = report;
  const { references } = textSubject(UNKNOWN_END, context);
  // A label gives only a host. It is read with a path, so that a shortener's host counts as a short link.
  const label = hidden?.claim ?? forwards?.claim;
  const claims = [
    ...claimsIn(context).flatMap((claim) =>
      destination && !forwards ? onDirectLink(claim, { address: destination, references }, report) : claim,
    ),
    ...(label ? claimsIn({ protect: context.protect, text: `https://${label}` }, '/a') : []),
    ...warnedLink(report, references),
  ];
  return claims.length ? { claims, page: context.page } : null;
}
