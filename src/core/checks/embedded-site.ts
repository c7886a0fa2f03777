import type { Claim, Party } from '../claim.ts';
import type { EmbeddedName, FoundClaim } from '../claims/evidence.ts';
import type { EmbeddedSite } from '../finding.ts';
import { NONE, STRONG, strengthOf } from '../names/bait.ts';
import { isUsual, readsAsSuffix } from '../names/suffixes.ts';
import { type Compound, isWholeLabel, type Word } from '../names/words.ts';
import { hostOf } from '../sites/owner.ts';
import { displayedDomain } from '../sites/references.ts';
import { type SpeltOut, sitesSpeltOut } from '../sites/spelt-out.ts';
import { registeredDomain } from '../url/host.ts';
import { inHost, type NameSubject } from './subject.ts';

/** Without `www.` before the name, only these are not also labels for a region, a language or a department. */
const UNMISTAKABLE = /^(?:com|co\.uk|co\.jp|com\.[a-z]{2})$/;

const isWww = (word: Word | undefined) => /^www\d?$/.test(word?.text ?? '');
/** How many labels may stand between `www.` and a site's name: `www.news.name.com`. */
const MOST_SUBDOMAINS = 2;

/** The `www` that leads up to this name. Before a suffix that is not usual, it must stand right beside the name. */
function wwwBefore(name: Compound, suffix: string, words: Word[]): Word | undefined {
  const reach = isUsual(suffix) ? 1 + MOST_SUBDOMAINS : 1;
  return isWww(words[name.first - 1])
    ? words[name.first - 1]
    : words.find((word) => isWww(word) && word.label < name.label && word.label >= name.label - reach);
}

/** Whether the suffix ends where a reader would take the address to end. */
function endsAddress(last: number, suffix: string, hasWww: boolean, { words, siteLabel, host }: NameSubject): boolean {
  const label = words[last]?.label ?? 0;
  const next = words[last + 1];
  if (next?.label !== label) return label < siteLabel || host.isTenant;
  // Before a hyphen it seldom does: `www.hr-text.hr-fernsehen.de` holds no Croatian site.
  return (hasWww && UNMISTAKABLE.test(suffix)) || (readsAsSuffix(suffix) && (strengthOf(next) ?? NONE) >= STRONG);
}

/** `ohio.gov-bmvqt.cc`: a site that is named so turns whatever stands before it into an address. */
const startsSiteName = (suffix: string, name: Compound, { words, siteLabel }: NameSubject) =>
  name.label + 1 === siteLabel && words[name.last + 2]?.label === siteLabel && /^(?:com|gov|org)$/.test(suffix);

/** The sites on no list that are spelt out inside a host: `www.name.de.example.net`. */
function unlistedSitesIn(subject: NameSubject): FoundClaim[] {
  const { words, compounds, siteLabel, written } = subject;
  const names = compounds.filter((name) => name.label < siteLabel && isWholeLabel(name, words) && !isWww(name));
  return names.flatMap((name) =>
    // A suffix has up to three labels.
    [name.last + 3, name.last + 2, name.last + 1].flatMap((last) => {
      const end = words[last]?.end;
      if (!end) return [];
      const suffix = written.slice(name.end + 1, end);
      const www = wwwBefore(name, suffix, words);
      const runsIntoSiteName = startsSiteName(suffix, name, subject);
      if (!www && !runsIntoSiteName && !UNMISTAKABLE.test(suffix)) return [];
      const domain = hostOf(written.slice(name.start, end))?.hostKey;
      if (!domain || registeredDomain(domain) !== domain) return [];
      const form = www && isUsual(suffix) ? 'www' : 'unlisted';
      const party: Party = { domain, name: name.text, source: 'text' };
      const hasWww = www !== undefined;
      const embeddedAddress = {
        name: name.text,
        hasWww,
        runsIntoSiteName,
        endsAddress: endsAddress(last, suffix, hasWww, subject),
      };
      return {
        ...claim(subject, www ? words.indexOf(www) : name.first, last, form, party),
        evidence: { embeddedAddress },
      };
    }),
  );
}

const FORMS: Record<EmbeddedSite['form'], Claim['form']> = {
  dots: 'disguise',
  www: 'disguise',
  hyphens: 'likeness',
  unlisted: 'name',
};

function claim(subject: NameSubject, first: number, last: number, form: EmbeddedSite['form'], party: Party): Claim {
  const { words } = subject;
  const start = words[words[first - 1]?.text === 'www' ? first - 1 : first]?.start ?? 0;
  const fields = { ...inHost(subject, start, words[last]?.end ?? 0), form, reference: displayedDomain(party) };
  return { parties: [party], place: 'host', form: FORMS[form], observation: { id: 'embedded-site', ...fields } };
}

function followed(before: Word | undefined): EmbeddedName['follows'] {
  if (!before) return 'nothing';
  return isWww(before) ? 'www' : (strengthOf(before) ?? NONE) > NONE ? 'bait' : 'word';
}

function surroundings(
  { reference, name, last, isDotted }: SpeltOut,
  { words, siteLabel, host }: NameSubject,
): EmbeddedName {
  const before = words[name.first - 1];
  const follows = followed(before);
  const endsInSiteName = !host.isTenant && words[last]?.label === siteLabel && words[last + 1]?.label !== siteLabel;
  return {
    reference,
    isDotted,
    follows,
    startsName: before?.label !== name.label || follows === 'bait' || follows === 'www',
    endsInSiteName,
    isFirstLabel: !before && !isDotted && words[last + 1]?.label !== name.label && !endsInSiteName,
  };
}

/** `http://www.spiegel.de.ein-server.de`: a host's owner is named at its end, not at its start. */
export function embeddedSite(subject: NameSubject): FoundClaim[] {
  const { words, compounds, references } = subject;
  if (words.length < 2 || (words.length === 2 && words[0]?.text === 'www')) return [];
  const known = sitesSpeltOut(words, compounds, references).map(
    (one): FoundClaim => ({
      ...claim(subject, one.name.first, one.last, one.isDotted ? 'dots' : 'hyphens', one.reference),
      evidence: { embeddedName: surroundings(one, subject) },
    }),
  );
  return words.length > 2 ? known.concat(unlistedSitesIn(subject)) : known;
}
