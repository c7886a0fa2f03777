// Runs the checks on every address of a link's route, and on an open page, and gives the findings.

import { brandClaim } from '../checks/brand-claim.ts';
import { dataPage } from '../checks/data-page.ts';
import { directionOverride } from '../checks/direction-override.ts';
import { disguisedIp } from '../checks/disguised-ip.ts';
import { disguisedProgram } from '../checks/disguised-program.ts';
import { NAME_CHECKS, PAGE_CHECKS, TEXT_CHECKS, USER_CHECKS } from '../checks/index.ts';
import { networkShare } from '../checks/network-share.ts';
import { passwordForm } from '../checks/password-form.ts';
import { type AddressSubject, nameSubject, pageSubject, textSubject } from '../checks/subject.ts';
import { unread } from '../checks/unread.ts';
import type { LinkPromise, Moment, Ruling } from '../claim.ts';
import type { FoundClaim } from '../claims/evidence.ts';
import type { Scene } from '../claims/scene.ts';
import type { Finding, Trick } from '../finding.ts';
import type { Address, Context, Route } from '../report.ts';
import { severityOfTrick, worstFirst } from '../severity.ts';
import { listedSite } from '../sites/listed.ts';
import { recipientsOf } from '../sites/mail.ts';
import type { Location } from '../sites/owner.ts';
import { indexProtected } from '../sites/protected.ts';
import { referencesFor } from '../sites/references.ts';
import { LONGEST_DOMAIN } from '../url/host.ts';
import { pageAddress } from '../url/page.ts';
import { type Weighed, worstOf } from './claims.ts';

export interface Extras {
  /** What an earlier link had claimed, if the address is the page that it led to. */
  promise: LinkPromise | null;
  /** If given, a ruling on every claim is added to it. */
  rulings?: Ruling[] | undefined;
}

const MOST_FINDINGS = 8;
const MOST_CLEAN_HOSTS = 256;

/** The worst claim of each group of checks. It uses plain loops for speed, since it runs several times for every link. */
function run<Subject>(
  groups: ((subject: Subject) => FoundClaim[])[][],
  subject: Subject,
  scene: Scene,
  moment?: Moment,
): Weighed[] {
  const facts: Weighed[] = [];
  for (const checks of groups) {
    const claims: FoundClaim[] = [];
    for (const check of checks) for (const claim of check(subject)) claims.push(claim);
    if (claims.length) facts.push(...worstOf(claims, scene, moment));
  }
  return facts;
}

function addTrick(facts: Weighed[], trick: Trick | null): void {
  if (trick) facts.push({ ...trick, severity: severityOfTrick(trick) });
}

/** A host's name is judged by itself, whatever page links to it. */
function checkName(scene: Scene): Weighed[] {
  const { address, references, rulings } = scene;
  const { hostKey, site } = address;
  const { cleanHosts } = references;
  if (
    (!rulings && cleanHosts.has(hostKey)) ||
    ((hostKey === site || hostKey === `www.${site}`) && listedSite(site ?? ''))
  )
    return [];
  const subject = nameSubject(address, references);
  const facts = subject ? run(NAME_CHECKS, subject, scene) : [];
  if (!facts.length && cleanHosts.size < MOST_CLEAN_HOSTS) cleanHosts.add(hostKey);
  // A mild homograph must not hide a worse trick in the same host.
  const [first, second] = facts;
  return first && second && worstFirst(first, second) <= 0 ? [first] : facts;
}

function checkAddress(subject: AddressSubject, rulings: Scene['rulings'], isProxy = false): Weighed[] {
  const { address, references } = subject;
  const scene = { address, references, rulings };
  const facts = address.href.includes('@') ? run(USER_CHECKS, subject, scene) : [];
  addTrick(facts, disguisedIp(subject));
  addTrick(facts, directionOverride(subject) ?? disguisedProgram(subject));
  addTrick(facts, dataPage(subject) ?? networkShare(subject));
  // A known proxy's host embeds another site's name honestly.
  return isProxy ? facts : facts.concat(checkName(scene));
}

/** Facts about one address: a hop, or a recipient or named target that belongs to the last hop. */
interface Group {
  facts: Weighed[];
  hop: number;
  host: Location;
  role?: 'recipient' | 'claim';
}

function checkRoute(href: string, link: Address, route: Route, context: Context, rulings: Scene['rulings']): Group[] {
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
    const facts = checkAddress(
      { address, written, download, text, page, references },
      rulings,
      wrappers[hop]?.role === 'proxy',
    );
    return { facts, hop, host: address };
  });
  const recipients = end.host ? [] : recipientsOf(end);
  for (const host of recipients) {
    groups.push({ facts: checkName({ address: host, references, rulings }), hop: lastHop, host, role: 'recipient' });
  }
  const { noArrivalCheck } = context;
  const ends: Location[] = recipients.length ? recipients : [end];
  const textFacts: Weighed[] = [];
  for (const address of ends) {
    const scene = { address, references, page: address.isMailbox ? null : page, route, noArrivalCheck, rulings };
    textFacts.push(...run(TEXT_CHECKS, subject, scene));
  }
  addTrick(textFacts, passwordForm(context));
  addTrick(textFacts, unread(subject));
  groups.push({ facts: textFacts, hop: lastHop, host: end });

  for (const { address, written } of route.claims) {
    const facts = checkAddress(
      { address, written, download: undefined, text: context.text, page, references },
      rulings,
    );
    const claims = brandClaim({ ...subject, route: { ...route, destination: address } });
    facts.push(...worstOf(claims, { address, references, page, rulings }));
    groups.push({ facts, hop: lastHop, host: address, role: 'claim' });
  }
  return groups;
}

/** An open page against what it calls itself, where it lies, and what the link that led to it had said. */
function checkPage(address: Address, { asking, protect }: Context, { promise, rulings }: Extras): Weighed[] {
  const references = referencesFor(indexProtected(protect), null);
  const subject = asking && pageSubject(address, asking, references);
  const moment = asking ? 'typing' : 'arriving';
  const scene = {
    address,
    references,
    rulings,
    asking: subject && { ...subject.asking, namesItself: subject.ownSigns > 0 },
  };
  return [
    ...(subject ? run(PAGE_CHECKS, subject, scene, moment) : []),
    ...(promise ? worstOf(promise.claims, { ...scene, page: pageAddress(promise.page) }, moment) : []),
  ];
}

/** Findings that borrow the same site are one trick. A homograph always stays, since views show its host in ASCII. */
const isNew = (finding: Finding, index: number, all: Finding[]) =>
  finding.id === 'homograph' ||
  !all.slice(0, index).some(({ id, reference }) => reference === finding.reference && (reference || id === finding.id));

export function findDeception(href: string, link: Address, route: Route, context: Context, extras: Extras): Finding[] {
  const { destination } = route;
  const all = checkRoute(href, link, route, context, extras.rulings);
  if (destination && (extras.promise || context.asking)) {
    all.push({ facts: checkPage(destination, context, extras), hop: route.wrappers.length, host: destination });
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
        site: (hasHomograph(host) ? host.site : host.siteUnicode)?.slice(-LONGEST_DOMAIN) ?? null,
        imitated: isElsewhere && fact.severity !== 'note' ? fact.reference : null,
        isClaim: role === 'claim',
      };
    }),
  );
  return findings.length > 1 ? findings.sort(worstFirst).filter(isNew).slice(0, MOST_FINDINGS) : findings;
}
