// Holds claims against an address: the relation gives the severity, and the fact says which relation it was.
import type { Claim, Moment, Relation } from '../claim.ts';
import type { Fact, Severity, TextMismatch } from '../finding.ts';
import { LONGEST_HOST } from '../names/words.ts';
import { severityOfClaim, worstFirst } from '../severity.ts';
import { openHostOf } from '../url/open-hosts.ts';
import { isHiddenByTracker, otherTarget, relate } from './relation.ts';
import type { Scene } from './scene.ts';

export type Weighed = Fact & { severity: Severity };

const TEXT_GOES: Partial<Record<Relation, TextMismatch['goes']>> = {
  'own-page': 'own-page',
  tracker: 'hidden',
  hidden: 'hidden',
  shortener: 'hidden',
  forwarder: 'forwarder',
  'no-site': 'no-site',
};

/** The fields in which a finding gives the relation. */
function withRelation(claim: Claim, relation: Relation, severity: Severity, { address, route }: Scene): Fact {
  const { fact } = claim;
  if (fact.id === 'mail-mismatch') return { ...fact, recipient: address.site ?? '', isRelated: severity === 'note' };
  if (fact.id === 'brand-claim') {
    if (address.isMailbox) return { ...fact, goes: 'mail' };
    return { ...fact, goes: relation === 'shortener' ? 'hidden' : relation === 'hosted' ? 'open-host' : 'elsewhere' };
  }
  if (fact.id !== 'text-mismatch') return fact;
  const seen = severity === 'note' ? 'related' : openHostOf(address) ? 'open-host' : 'elsewhere';
  const goes = route?.hidden ? 'hidden' : (TEXT_GOES[relation] ?? seen);
  const isTracked = goes === 'forwarder' || isHiddenByTracker(route);
  return { ...fact, goes, isTracked, claim: otherTarget(claim, route) };
}

function weigh(claim: Claim, scene: Scene, moment: Moment): Weighed | null {
  let mildest: { relation: Relation; severity: Severity } | null = null;
  for (const relation of relate(claim, scene)) {
    const severity = severityOfClaim(claim, relation, moment);
    if (!severity) return null;
    if (!mildest || worstFirst(mildest, { severity }) < 0) mildest = { relation, severity };
  }
  return mildest && { ...withRelation(claim, mildest.relation, mildest.severity, scene), severity: mildest.severity };
}

/** Every claim reads the host anew, so a padded one is cut first. Its end says who owns it. */
function withShortHost(scene: Scene): Scene {
  const { hostKey, site, siteUnicode } = scene.address;
  if (!hostKey || hostKey.length <= LONGEST_HOST) return scene;
  const end = (name: string | null) => name?.slice(-LONGEST_HOST) ?? null;
  return {
    ...scene,
    address: { ...scene.address, hostKey: end(hostKey), site: end(site), siteUnicode: end(siteUnicode) },
  };
}

/** The first of the worst, if any claim is false. */
export function worstOf(claims: readonly Claim[], scene: Scene, moment: Moment = 'pointing'): Weighed[] {
  const short = withShortHost(scene);
  const weighed = claims.flatMap((claim) => weigh(claim, short, moment) ?? []);
  return weighed.sort(worstFirst).slice(0, 1);
}
