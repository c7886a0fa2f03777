import type { Claim, LinkPromise, Moment } from '../claim.ts';
import type { Scene } from '../claims/scene.ts';
import { type Weighed, worstOf } from '../claims/weigh.ts';
import type { Finding, Trick } from '../finding.ts';
import type { Address, Context, Route } from '../report.ts';
import { severityOfTrick, worstFirst } from '../severity.ts';
import { listedSite } from '../sites/listed.ts';
import { recipientsOf } from '../sites/mail.ts';
import type { Location } from '../sites/owner.ts';
import { indexProtected } from '../sites/protected.ts';
import { type References, referencesFor } from '../sites/references.ts';
import { pageAddress } from '../url/page.ts';
import { addressedPage } from './addressed-page.ts';
import { baitWord } from './bait-word.ts';
import { brandClaim } from './brand-claim.ts';
import { credentials } from './credentials.ts';
import { dataPage } from './data-page.ts';
import { directionOverride } from './direction-override.ts';
import { disguisedIp } from './disguised-ip.ts';
import { disguisedProgram } from './disguised-program.ts';
import { embeddedSite } from './embedded-site.ts';
import { homograph } from './homograph.ts';
import { lookAlike } from './look-alike.ts';
import { mailMismatch } from './mail-mismatch.ts';
import { networkShare } from './network-share.ts';
import { oddPlace } from './odd-place.ts';
import { pageClaim } from './page-claim.ts';
import { passwordForm } from './password-form.ts';
import { siteAsUser } from './site-as-user.ts';
import { type AddressSubject, nameSubject, textSubject } from './subject.ts';
import { textMismatch } from './text-mismatch.ts';
import { unread } from './unread.ts';

// The checks of one group describe one trick in different ways, so only the worst claim of a group counts.
const NAME_CHECKS = [[homograph], [embeddedSite, lookAlike, baitWord]];
const USER_CHECKS = [[siteAsUser, credentials]];
const TEXT_CHECKS = [[textMismatch, mailMismatch], [brandClaim]];
const PAGE_CHECKS = [[pageClaim], [oddPlace, addressedPage]];

const MOST_FINDINGS = 8;
const MOST_CLEAN_HOSTS = 256;

/** Plain loops, since this runs several times for every link. */
function run<Subject>(
  groups: ((subject: Subject) => Claim[])[][],
  subject: Subject,
  scene: Scene,
  moment?: Moment,
): Weighed[] {
  const facts: Weighed[] = [];
  for (const checks of groups) {
    const claims: Claim[] = [];
    for (const check of checks) for (const claim of check(subject)) claims.push(claim);
    if (claims.length) facts.push(...worstOf(claims, scene, moment));
  }
  return facts;
}

function addTrick(facts: Weighed[], trick: Trick | null): void {
  if (trick) facts.push({ ...trick, severity: severityOfTrick(trick) });
}

/** A host's name is judged by itself, whatever page links to it. */
function checkName(address: Location, references: References): Weighed[] {
  const { hostKey, site } = address;
  const { cleanHosts } = references;
  if (cleanHosts.has(hostKey) || ((hostKey === site || hostKey === `www.${site}`) && listedSite(site ?? ''))) return [];
  const subject = nameSubject(address, references);
  const facts = subject ? run(NAME_CHECKS, subject, { address, references }) : [];
  if (!facts.length && cleanHosts.size < MOST_CLEAN_HOSTS) cleanHosts.add(hostKey);
  // A mild homograph must not hide a worse trick in the same host.
  const [first, second] = facts;
  return first && second && worstFirst(first, second) <= 0 ? [first] : facts;
}

function checkAddress(subject: AddressSubject, isProxy = false): Weighed[] {
  const { address, references } = subject;
  const facts = address.href.includes('@') ? run(USER_CHECKS, subject, { address, references }) : [];
  addTrick(facts, disguisedIp(subject));
  addTrick(facts, directionOverride(subject) ?? disguisedProgram(subject));
  addTrick(facts, dataPage(subject) ?? networkShare(subject));
  // A known proxy's host embeds another site's name honestly.
  return isProxy ? facts : facts.concat(checkName(address, references));
}

/** Facts about one address: a hop, or a recipient or named target that belongs to the last hop. */
interface Group {
  facts: Weighed[];
  hop: number;
  host: Location;
  role?: 'recipient' | 'claim';
}

function checkRoute(href: string, link: Address, route: Route, context: Context): Group[] {
  const { wrappers, destination } = route;
  const subject = textSubject(route, context);
  const { page, references } = subject;
  const hops = wrappers.map(({ address }) => address);
  if (destination) hops.push(destination);
  const lastHop = hops.length - 1;
  const end = hops[lastHop] ?? link;

  const groups = hops.map((address, hop): Group => {
    const written = hop === 0 ? (context.written ?? href) : hop === wrappers.length ? route.written : undefined;
    const { download, text } = hop === lastHop ? context : {};
    const facts = checkAddress({ address, written, download, text, page, references }, wrappers[hop]?.role === 'proxy');
    return { facts, hop, host: address };
  });
  const recipients = end.host ? [] : recipientsOf(end);
  for (const host of recipients) {
    groups.push({ facts: checkName(host, references), hop: lastHop, host, role: 'recipient' });
  }
  const { noArrivalCheck } = context;
  const ends: Location[] = recipients.length ? recipients : [end];
  const textFacts: Weighed[] = [];
  for (const address of ends) {
    const scene = { address, references, page: address.isMailbox ? null : page, route, noArrivalCheck };
    textFacts.push(...run(TEXT_CHECKS, subject, scene));
  }
  addTrick(textFacts, passwordForm(context));
  addTrick(textFacts, unread(subject));
  groups.push({ facts: textFacts, hop: lastHop, host: end });

  for (const { address, written } of route.claims) {
    const facts = checkAddress({ address, written, download: undefined, text: context.text, page, references });
    const claims = brandClaim({ ...subject, route: { ...route, destination: address } });
    facts.push(...worstOf(claims, { address, references, page }));
    groups.push({ facts, hop: lastHop, host: address, role: 'claim' });
  }
  return groups;
}

/** An open page against what it calls itself, where it lies, and what the link that led to it had said. */
function checkPage(address: Address, { asking, protect }: Context, promise?: LinkPromise | null): Weighed[] {
  const references = referencesFor(indexProtected(protect), null);
  const moment = asking ? 'typing' : 'arriving';
  const scene = { address, references };
  return [
    ...(asking ? run(PAGE_CHECKS, { ...scene, asking }, scene, moment) : []),
    ...(promise ? worstOf(promise.claims, { ...scene, page: pageAddress(promise.page) }, moment) : []),
  ];
}

/** Findings that borrow the same site are one trick. A homograph always stays, since views show its host in ASCII. */
const isNew = (finding: Finding, index: number, all: Finding[]) =>
  finding.id === 'homograph' ||
  !all.slice(0, index).some(({ id, reference }) => reference === finding.reference && (reference || id === finding.id));

/** `promise`: what an earlier link had claimed, if `link` is the page that it led to. */
export function findDeception(
  href: string,
  link: Address,
  route: Route,
  context: Context,
  promise?: LinkPromise | null,
): Finding[] {
  const { destination } = route;
  const all = checkRoute(href, link, route, context);
  if (destination && (promise || context.asking)) {
    all.push({ facts: checkPage(destination, context, promise), hop: route.wrappers.length, host: destination });
  }
  const groups = all.filter(({ facts }) => facts.length);
  if (!groups.length) return [];
  const hasHomograph = (host: Location) =>
    groups.some((group) => group.host === host && group.facts.some(({ id }) => id === 'homograph'));

  const findings = groups.flatMap(({ facts, hop, host, role }) =>
    facts.map((fact): Finding => {
      // Past a forwarder, the link may still end where its text or its claim says.
      const mayBeTrue =
        route.forwards && (role === 'claim' || fact.id === 'text-mismatch' || fact.id === 'brand-claim');
      const isElsewhere = !mayBeTrue && destination?.site && destination.siteUnicode !== fact.reference;
      return {
        ...fact,
        // Marks point into the hop's own address.
        marks: role ? [] : fact.marks,
        hop,
        site: (hasHomograph(host) ? host.site : host.siteUnicode)?.slice(-253) ?? null,
        imitated: isElsewhere && fact.severity !== 'note' ? fact.reference : null,
        isClaim: role === 'claim',
      };
    }),
  );
  return findings.length > 1 ? findings.sort(worstFirst).filter(isNew).slice(0, MOST_FINDINGS) : findings;
}
