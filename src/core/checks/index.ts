import type { Fact, Finding } from '../finding.ts';
import type { Address, Context, Route } from '../report.ts';
import { severityOf, worstFirst } from '../severity.ts';
import { listedSite } from '../sites/listed.ts';
import { recipientsOf } from '../sites/mail.ts';
import type { References } from '../sites/references.ts';
import { isCdnAlias } from '../sites/services.ts';
import type { HostParts } from '../url/host.ts';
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
import { siteAsUser } from './site-as-user.ts';
import { type AddressSubject, type NameSubject, nameSubject, type TextSubject, textSubject } from './subject.ts';
import { textMismatch } from './text-mismatch.ts';
import { unread } from './unread.ts';

// The checks of one group describe one trick in different ways, so only the first hit of a group counts.
const NAME_CHECKS = [homograph, embeddedSite, lookAlike, baitWord];
const ADDRESS_CHECKS = [
  [siteAsUser, credentials],
  [disguisedIp],
  [directionOverride, disguisedProgram],
  [dataPage, networkShare],
];
const TEXT_CHECKS = [[textMismatch, mailMismatch], [brandClaim], [unread]];

const MOST_FINDINGS = 8;

type Check<Subject> = (subject: Subject) => Fact | null;

/** The first hit of each group. Plain loops, since this runs several times for every link. */
function firstHits<Subject>(groups: Check<Subject>[][], subject: Subject): Fact[] {
  const facts: Fact[] = [];
  for (const checks of groups) {
    for (const check of checks) {
      const fact = check(subject);
      if (!fact) continue;
      facts.push(fact);
      break;
    }
  }
  return facts;
}

const MOST_CLEAN_HOSTS = 256;

function checkName(host: HostParts, references: References): Fact[] {
  const { cleanHosts } = references;
  if (cleanHosts.has(host.hostKey)) return [];
  const isSiteAlone = host.hostKey === host.site || host.hostKey === `www.${host.site}`;
  if (isSiteAlone && listedSite(host.site ?? '')) return [];
  const subject = nameSubject(host, references);
  if (!subject) return [];
  const facts = firstHits([NAME_CHECKS], subject);
  if (!facts.length && cleanHosts.size < MOST_CLEAN_HOSTS) cleanHosts.add(host.hostKey);
  if (facts.length && isCdnAlias(host)) return [];
  const [first] = facts;
  if (first?.id !== 'homograph' || severityOf(first) === 'danger') return facts;
  // A mild homograph must not hide a worse trick in the same host.
  const worse = severityOf(first) === 'note' ? [embeddedSite, lookAlike, baitWord] : [embeddedSite];
  return [first, ...firstHits<NameSubject>([worse], subject)];
}

/** Findings that borrow the same site are one trick. A homograph always stays, since views show its host in ASCII. */
const isNew = (finding: Finding, index: number, all: Finding[]) =>
  finding.id === 'homograph' ||
  !all.slice(0, index).some(({ id, reference }) => reference === finding.reference && (reference || id === finding.id));

/** Facts about one address: a hop, or a recipient or claim that belongs to the last hop. */
interface Group {
  facts: Fact[];
  hop: number;
  host: HostParts;
  role?: 'recipient' | 'claim';
}

function checkAddress(subject: AddressSubject, isProxy = false): Fact[] {
  const facts = firstHits<AddressSubject>(ADDRESS_CHECKS, subject);
  // A known proxy's host embeds another site's name honestly.
  return isProxy ? facts : facts.concat(checkName(subject.address, subject.references));
}

function checkRoute(href: string, link: Address, route: Route, context: Context): Group[] {
  const { wrappers, destination, claims } = route;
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
  for (const host of end.host ? [] : recipientsOf(end)) {
    groups.push({ facts: checkName(host, references), hop: lastHop, host, role: 'recipient' });
  }
  const textFacts = firstHits<TextSubject>(TEXT_CHECKS, subject);
  groups.push({ facts: textFacts, hop: lastHop, host: end });

  for (const { address, written } of claims) {
    const facts = checkAddress({ address, written, download: undefined, text: context.text, page, references });
    facts.push(...firstHits([[brandClaim]], { ...subject, route: { ...route, destination: address } }));
    groups.push({ facts, hop: lastHop, host: address, role: 'claim' });
  }
  return groups;
}

export function findDeception(href: string, link: Address, route: Route, context: Context): Finding[] {
  const { destination } = route;
  const groups = checkRoute(href, link, route, context).filter(({ facts }) => facts.length);
  if (!groups.length) return [];
  const hasHomograph = (host: HostParts) =>
    groups.some((group) => group.host === host && group.facts.some(({ id }) => id === 'homograph'));

  const findings = groups.flatMap(({ facts, hop, host, role }) =>
    facts.map((fact): Finding => {
      const severity = severityOf(fact, context);
      // Past a forwarder, the link may still end where its text or its claim says.
      const mayBeTrue =
        route.forwards && (role === 'claim' || fact.id === 'text-mismatch' || fact.id === 'brand-claim');
      const isElsewhere = !mayBeTrue && destination?.site && destination.siteUnicode !== fact.reference;
      return {
        ...fact,
        // Marks point into the hop's own address.
        marks: role ? [] : fact.marks,
        severity,
        hop,
        site: (hasHomograph(host) ? host.site : host.siteUnicode)?.slice(-253) ?? null,
        imitated: isElsewhere && severity !== 'note' ? fact.reference : null,
        isClaim: role === 'claim',
      };
    }),
  );
  return findings.length > 1 ? findings.sort(worstFirst).filter(isNew).slice(0, MOST_FINDINGS) : findings;
}
