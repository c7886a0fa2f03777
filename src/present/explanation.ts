import type { MessageKey } from '../_locales/keys.ts';
import type { Anatomy, Dissection } from '../core/anatomy/index.ts';
import type { Report, Wrapper } from '../core/report.ts';
import { addressPieces, maskedHref, maskedTail, type Piece } from './address.ts';
import { type Extras, extraFields } from './card.ts';
import { findingSentence } from './findings.ts';
import { siteAt, siteName } from './host.ts';
import { type Phrase, say, type Translate } from './phrase.ts';
import { secretsAt } from './privacy.ts';
import { contentSection } from './sections/content.ts';
import { hostSection, portSection } from './sections/host.ts';
import { fragmentSection, pathSection, querySection, requestSection } from './sections/resource.ts';
import { masked, type Row, row, type Section, section } from './sections/row.ts';
import { schemeSection, userSection } from './sections/scheme.ts';
import { presentSummary, type Summary } from './summary.ts';

/** A wrapper on the way, or the destination. */
export interface Stop {
  /** The wrapper's name, or the destination's site. */
  title: Phrase;
  /** What this stop does, in a word or two. */
  role: string;
  address: Piece[];
  sections: Section[];
}

/** Everything that there is to say about a link. All of it is escaped, and secrets are masked. */
export interface Explanation {
  summary: Summary;
  /** Findings that are worth knowing and are no warning. */
  notes: Phrase[];
  /** The link first, the destination last; none for an invalid link. */
  stops: Stop[];
  /** How the link stands in its page, if there is anything to say. */
  origin: Section | null;
}

/** What is known of the element that holds the link. */
export interface Source extends Extras {
  text?: string | undefined;
}

const ROLES: Record<Wrapper['role'], MessageKey> = {
  redirect: 'roleRedirect',
  proxy: 'roleProxy',
  shortener: 'roleShortener',
  tracker: 'roleTracker',
};

function sectionsOf(t: Translate, report: Report, stop: Dissection, hop: number, isPost: boolean): Section[] {
  const { content, site } = stop.address;
  const setting = { t, site, isWrapper: hop < report.wrappers.length, ...secretsAt(report, hop) };
  const { path, query } = maskedTail(stop, setting);
  // In a script or a data link, ? and # are content; a mail's query is its message.
  const hasTail = content?.kind !== 'script' && content?.kind !== 'data';
  return [
    schemeSection(t, stop),
    userSection(t, stop),
    hostSection(t, stop, siteAt(report, hop)),
    portSection(t, stop),
    ...(content ? [contentSection(setting, stop, content)] : pathSection(setting, stop)),
    ...(hasTail && content?.kind !== 'mail' ? [querySection(setting, stop)] : []),
    ...(hasTail ? fragmentSection(setting, stop) : []),
    ...requestSection(setting, stop, path + query, isPost && hop === 0),
  ].filter(({ rows }) => rows.length);
}

function relativeMeaning(written: string): MessageKey {
  const start = written.trim();
  if (/^[/\\]{2}/.test(start)) return 'relativeScheme';
  if (/^[/\\]/.test(start)) return 'relativeRoot';
  if (start.startsWith('..')) return 'relativeUp';
  return /^[?#]|^$/.test(start) ? 'relativePage' : 'relativeFolder';
}

function relativeRows(t: Translate, report: Report, { relative, stops: [link] }: Anatomy): Row[] {
  if (!relative || !link) return [];
  const { written, base, isBaseElement } = relative;
  const resolved = maskedHref(link, secretsAt(report, 0));
  const asWritten = row(t, 'partWritten', written, say(t, relativeMeaning(written)));
  return [
    resolved === link.address.href ? asWritten : masked(asWritten),
    ...(isBaseElement ? [row(t, 'partBase', base, say(t, 'baseMeaning'))] : []),
    { ...row(t, 'partResolved', resolved), copy: link.address.href },
  ];
}

export function presentExplanation(t: Translate, report: Report, anatomy: Anatomy, source: Source = {}): Explanation {
  const stops = anatomy.stops.map((stop, hop): Stop => {
    const wrapper = report.wrappers[hop];
    return {
      title: [wrapper?.name ?? siteName(siteAt(report, hop))],
      role: t(wrapper ? ROLES[wrapper.role] : 'roleDestination'),
      address: addressPieces(report, stop, hop),
      sections: sectionsOf(t, report, stop, hop, source.isPost ?? false),
    };
  });
  const originRows = [
    ...(source.text ? [row(t, 'partText', source.text)] : []),
    ...relativeRows(t, report, anatomy),
    ...extraFields(t, source).map(({ label, value }) => ({ label: [label], value, notes: [] })),
  ];
  const notes = report.findings.filter(({ severity }) => severity === 'note');
  return {
    summary: presentSummary(t, report),
    notes: notes.map((finding) => findingSentence(t, finding, report)),
    stops,
    origin: originRows.length ? section(t, 'other', 'partOrigination', originRows) : null,
  };
}
