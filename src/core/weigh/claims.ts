// Weighs claims against an address: the table gives a severity, and an excuse may lower it.
import type { Moment, Standing } from '../claim.ts';
import type { FoundClaim } from '../claims/evidence.ts';
import type { Scene } from '../claims/scene.ts';
import { isHiddenByTracker, otherTarget, runsHost, standingOf } from '../claims/standing.ts';
import { bestExcuse, excusesIn, isDecisive } from '../excuses/index.ts';
import type { BrandClaim, Fact, Severity, TextMismatch } from '../finding.ts';
import { LONGEST_HOST } from '../names/words.ts';
import { severityOfClaim, worstFirst } from '../severity.ts';
import { openHostOf } from '../url/open-hosts.ts';

export type Weighed = Fact & { severity: Severity };

function whereTextGoes({ address, route }: Scene, standing: Standing, severity: Severity): TextMismatch['goes'] {
  if (route?.hidden) return 'hidden';
  if (standing.ownership === 'page') return 'own-page';
  if (standing.ownership === 'no-site') return 'no-site';
  if (standing.concealment) return 'forwarder';
  if (severity === 'note') return 'related';
  return openHostOf(address) ? 'open-host' : 'elsewhere';
}

function whereBrandGoes({ parties }: FoundClaim, { address }: Scene, standing: Standing): BrandClaim['goes'] {
  if (address.isMailbox) return 'mail';
  if (standing.concealment === 'hidden') return 'hidden';
  return !standing.concealment && parties.some((party) => runsHost(party, address)) ? 'open-host' : 'elsewhere';
}

/** Adds to what the check observed where the link really goes. */
function factOf(claim: FoundClaim, scene: Scene, standing: Standing, severity: Severity): Fact {
  const { observation } = claim;
  switch (observation.id) {
    case 'mail-mismatch':
      return { ...observation, recipient: scene.address.site ?? '', isRelated: severity === 'note' };
    case 'brand-claim':
      return { ...observation, goes: whereBrandGoes(claim, scene, standing) };
    case 'text-mismatch': {
      const goes = whereTextGoes(scene, standing, severity);
      const isTracked = goes === 'forwarder' || isHiddenByTracker(scene.route);
      return { ...observation, goes, isTracked, claim: otherTarget(claim, scene.route) };
    }
    default:
      return observation;
  }
}

function weigh(claim: FoundClaim, scene: Scene, moment: Moment): Weighed | null {
  const found = excusesIn(claim);
  // Most claims arise by chance. Looking up the owner for those would only cost time.
  if (!scene.rulings && found.some(isDecisive)) return null;
  const standing = standingOf(claim, scene, moment);
  const cell = severityOfClaim(claim, standing);
  const { excuse, severity } = cell
    ? bestExcuse({ claim, scene, ownership: standing.ownership }, found, cell)
    : { excuse: null, severity: null };
  scene.rulings?.push({ claim, site: scene.address.site, ...standing, excuse, severity });
  return severity && { ...factOf(claim, scene, standing, severity), severity };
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

/** The worst claim that is left, or none. Of equally bad ones, the first counts. */
export function worstOf(claims: readonly FoundClaim[], scene: Scene, moment: Moment = 'pointing'): Weighed[] {
  const short = withShortHost(scene);
  const weighed = claims.flatMap((claim) => weigh(claim, short, moment) ?? []);
  return weighed.sort(worstFirst).slice(0, 1);
}
