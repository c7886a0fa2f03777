import type { Fact, Finding } from '../finding.ts';
import { compoundsOf, readHost } from '../names/words.ts';
import type { Address, Context, Route } from '../report.ts';
import { severityOf, worstFirst } from '../severity.ts';
import { siteNamedBy } from '../sites/link-text.ts';
import { recipientsOf } from '../sites/mail.ts';
import { hostNamed } from '../sites/owner.ts';
import { indexProtected } from '../sites/protected.ts';
import { type References, referencesFor } from '../sites/references.ts';
import type { HostParts } from '../url/host.ts';
import { pageAddress } from '../url/page.ts';
import { baitWord } from './bait-word.ts';
import { credentials } from './credentials.ts';
import { dataPage } from './data-page.ts';
import { directionOverride } from './direction-override.ts';
import { disguisedIp } from './disguised-ip.ts';
import { disguisedProgram } from './disguised-program.ts';
import { embeddedSite } from './embedded-site.ts';
import { homograph } from './homograph.ts';
import { lookAlike } from './look-alike.ts';
import { mailMismatch } from './mail-mismatch.ts';
import { siteAsUser } from './site-as-user.ts';
import type { AddressSubject, TextSubject } from './subject.ts';
import { textMismatch } from './text-mismatch.ts';

// The checks of one group describe one trick in different ways, so only the first hit of a group counts.
const NAME_CHECKS = [homograph, embeddedSite, lookAlike, baitWord];
const ADDRESS_CHECKS = [[siteAsUser, credentials], [disguisedIp], [directionOverride, disguisedProgram], [dataPage]];
const TEXT_CHECKS = [textMismatch, mailMismatch];

const MOST_FINDINGS = 8;

function firstHit<Subject>(checks: ((subject: Subject) => Fact | null)[], subject: Subject): Fact[] {
  for (const check of checks) {
    const fact = check(subject);
    if (fact) return [fact];
  }
  return [];
}

/** Most links of a page stay on one host, which then needs reading only once. */
let lastClean: { hostKey: string | null; references: References } | undefined;

function checkName(host: HostParts, references: References): Fact[] {
  if (lastClean?.references === references && lastClean.hostKey === host.hostKey) return [];
  const name = readHost(host);
  if (!name) return [];
  const { words, siteLabel } = name;
  const subject = {
    host,
    written: host.hostUnicode ?? '',
    words,
    siteLabel,
    compounds: compoundsOf(words),
    references,
  };
  const facts = firstHit(NAME_CHECKS, subject);
  if (!facts.length) lastClean = { hostKey: host.hostKey, references };
  // A mild homograph must not hide a worse trick in the same host.
  return facts[0]?.id === 'homograph' && severityOf(facts[0]) !== 'danger'
    ? [...facts, ...firstHit([embeddedSite], subject)]
    : facts;
}

/** Findings that borrow the same site are one trick. A homograph always stays, since views show its host in ASCII. */
const isNew = (finding: Finding, index: number, all: Finding[]) =>
  finding.id === 'homograph' ||
  !all.slice(0, index).some(({ id, reference }) => reference === finding.reference && (reference || id === finding.id));

export function findDeception(href: string, link: Address, route: Route, context: Context): Finding[] {
  const { wrappers, destination, hidden } = route;
  const page = pageAddress(context.page);
  const named = siteNamedBy(context.text);
  const references = referencesFor(indexProtected(context.protect), page, named);
  const findings: Finding[] = [];

  function add(facts: Fact[], hop: number, host: HostParts, isShown = true) {
    for (const fact of facts) {
      const severity = severityOf(fact);
      const isHomograph = [...facts, ...findings.filter((one) => one.hop === hop)].some(({ id }) => id === 'homograph');
      const site = (isHomograph ? host.site : host.siteUnicode)?.slice(-253) ?? null;
      const isElsewhere = severity !== 'note' && destination?.site && destination.siteUnicode !== fact.reference;
      findings.push({
        ...fact,
        marks: isShown ? fact.marks : [],
        severity,
        hop,
        site,
        imitated: isElsewhere ? fact.reference : null,
      });
    }
  }

  const hops = wrappers.map(({ address }) => address);
  if (destination) hops.push(destination);
  const lastHop = hops.length - 1;
  hops.forEach((address, hop) => {
    const written = hop === 0 ? (context.written ?? href) : hop === wrappers.length ? route.written : undefined;
    const { download, text } = hop === lastHop ? context : {};
    const subject: AddressSubject = { address, written, download, text, references };
    for (const group of ADDRESS_CHECKS) add(firstHit<AddressSubject>(group, subject), hop, address);
    // A known proxy's host embeds another site's name honestly.
    if (wrappers[hop]?.role !== 'proxy') add(checkName(address, references), hop, address);
  });

  const claim = hidden?.claim && hostNamed(hidden.claim);
  for (const host of claim ? [claim] : recipientsOf(link)) add(checkName(host, references), lastHop, host, false);
  if (named)
    add(firstHit<TextSubject>(TEXT_CHECKS, { named, route, page, references }), lastHop, hops[lastHop] ?? link);
  return findings.length > 1 ? findings.sort(worstFirst).filter(isNew).slice(0, MOST_FINDINGS) : findings;
}
