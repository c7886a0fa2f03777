import type { MessageKey } from '../_locales/keys.ts';
import type { Anatomy, HopAnatomy } from '../core/anatomy/index.ts';
import type { Report, Wrapper } from '../core/report.ts';
import { isWarning } from '../core/severity.ts';
import { isSilenced } from '../core/trust.ts';
import { type AddressPiece, addressPieces, maskedHead, maskedLinkText, maskedTail, secretsAt } from './address.ts';
import { type Extras, extraFields } from './card.ts';
import { findingSentence } from './findings.ts';
import { placeName, shownHost } from './host.ts';
import { type Phrase, say, type Translate } from './phrase.ts';
import { afterHost, MASK, spillsPassword } from './secrets.ts';
import { contentSection } from './sections/content.ts';
import { hostSection, portSection } from './sections/host.ts';
import { fragmentSection, pathSection, querySection, requestSection } from './sections/resource.ts';
import { type DetailRow, masked, row, type Section, section } from './sections/row.ts';
import { schemeSection, userSection } from './sections/scheme.ts';
import { presentSummary, type Summary } from './summary.ts';

/** A wrapper on the way, or the destination. */
export interface HopExplanation {
  /** The wrapper's name, or the destination's site. */
  title: Phrase;
  /** What this hop does, in a word or two. */
  role: string;
  address: AddressPiece[];
  sections: Section[];
}

/** Everything that there is to say about a link. All of it is escaped, and secrets are masked. */
export interface Explanation {
  summary: Summary;
  /** Findings that are worth knowing and are no warning. */
  notes: Phrase[];
  /** The link first, the destination last; none for an invalid link. */
  hops: HopExplanation[];
  /** How the link stands in its page, if there is anything to say. */
  origin: Section | null;
}

/** What is known of the element that holds the link. */
export interface LinkSource extends Extras {
  text?: string | undefined;
}

const ROLES: Record<Wrapper['role'], MessageKey> = {
  redirect: 'roleRedirect',
  proxy: 'roleProxy',
  shortener: 'roleShortener',
  tracker: 'roleTracker',
};

function sectionsOf(t: Translate, report: Report, hop: HopAnatomy, hopIndex: number, isPost: boolean): Section[] {
  const { content, site } = hop.address;
  const context = { t, site, isWrapper: hopIndex < report.wrappers.length, ...secretsAt(report, hopIndex) };
  // In a script or a data link, ? and # are content; a mail's query is its message.
  const hasTail = content?.kind !== 'script' && content?.kind !== 'data';
  // A password that has spilled past the host must not be split into parts, which would be shown as names.
  const tail = spillsPassword(hop.address)
    ? [section(t, 'path', 'partPath', [masked(row(t, 'partPath', afterHost(hop.address.href)))])]
    : [
        ...(content ? [contentSection(context, hop, content)] : pathSection(context, hop)),
        ...(hasTail && content?.kind !== 'mail' ? [querySection(context, hop)] : []),
        ...(hasTail ? fragmentSection(context, hop) : []),
        ...requestSection(context, hop, isPost && hopIndex === 0),
      ];
  return [
    schemeSection(t, hop),
    userSection(t, hop),
    hostSection(t, hop, shownHost(report, hopIndex).text),
    portSection(t, hop),
    ...tail,
  ].filter(({ rows }) => rows.length);
}

function relativeMeaning(written: string): MessageKey {
  const start = written.trim();
  if (/^[/\\]{2}/.test(start)) return 'relativeScheme';
  if (/^[/\\]/.test(start)) return 'relativeRoot';
  if (start.startsWith('..')) return 'relativeUp';
  return /^[?#]|^$/.test(start) ? 'relativePage' : 'relativeFolder';
}

function relativeRows(t: Translate, report: Report, { relative, hops: [link] }: Anatomy): DetailRow[] {
  if (!relative || !link) return [];
  const { written, base, isBaseElement } = relative;
  const { path, query, fragment } = maskedTail(link.address, secretsAt(report, 0));
  const resolved = maskedHead(link) + path + query + fragment;
  const whole = row(t, 'partResolved', link.address.href);
  const hasSecret = resolved.includes(MASK);
  const asWritten = row(t, 'partWritten', written, say(t, relativeMeaning(written)));
  return [
    hasSecret ? masked(asWritten) : asWritten,
    ...(isBaseElement ? [row(t, 'partBase', base, say(t, 'baseMeaning'))] : []),
    hasSecret ? masked(whole, resolved) : whole,
  ];
}

function textRow(t: Translate, report: Report, text: string): DetailRow {
  const shown = maskedLinkText(report, text);
  return shown.includes(MASK) ? masked(row(t, 'partText', text), shown) : row(t, 'partText', text);
}

export function presentExplanation(
  t: Translate,
  report: Report,
  anatomy: Anatomy,
  source: LinkSource = {},
): Explanation {
  const lastRole = report.forwards ? 'roleForwarder' : 'roleDestination';
  const hops = anatomy.hops.map((hop, hopIndex): HopExplanation => {
    const wrapper = report.wrappers[hopIndex];
    return {
      title: [wrapper?.name ?? placeName(report)],
      role: t(wrapper ? ROLES[wrapper.role] : lastRole),
      address: addressPieces(report, hop, hopIndex),
      sections: sectionsOf(t, report, hop, hopIndex, source.isPost ?? false),
    };
  });
  const originRows = [
    ...(source.text ? [textRow(t, report, source.text)] : []),
    ...relativeRows(t, report, anatomy),
    ...extraFields(t, source).map(({ label, value }) => ({ label: [label], value, notes: [] })),
  ];
  const notes = report.findings.filter((finding) => !isWarning(finding.severity) && !isSilenced(finding));
  return {
    summary: presentSummary(t, report),
    notes: notes.map((finding) => findingSentence(t, finding, report)),
    hops,
    origin: originRows.length ? section(t, 'other', 'partOrigination', originRows) : null,
  };
}
