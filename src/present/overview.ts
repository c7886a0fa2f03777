// The popup's first screen: a line for each part that a link has, with that part's explanations behind it.
import type { MessageKey } from '../_locales/keys.ts';
import type { Report } from '../core/report.ts';
import { maskedLinkText } from './address.ts';
import { extraFields } from './card.ts';
import type { Explanation, LinkSource } from './explanation.ts';
import { hostName } from './host.ts';
import { briefParts } from './parts.ts';
import { joinPhrases, type Phrase, type Translate } from './phrase.ts';
import type { Part, Section } from './sections/row.ts';
import { visible } from './visible.ts';

export interface OverviewLine {
  part: Part;
  label: string;
  value: Phrase;
  /** A word beside the value, such as "not encrypted". */
  tag?: string | undefined;
  /** What opening the line shows; none if it says all. */
  sections: Section[];
}

const LONGEST_TEXT = 160;

const rowValues = ({ rows }: Section): Phrase =>
  joinPhrases(
    rows.slice(0, 2).map(({ value }) => value),
    ', ',
  );

function hopLines(t: Translate, report: Report, hopIndex: number, sections: Section[]): OverviewLine[] {
  const brief = briefParts(t, report, hopIndex);
  const values: Partial<Record<Part, Phrase>> = { ...brief, host: [hostName(report, hopIndex, 80)] };
  const isOfScheme = ({ part }: Section) => part === 'scheme' || part === 'other';
  const lines = sections
    .filter((section) => !isOfScheme(section))
    .map((section) => {
      const { part, title } = section;
      const fallback = part === 'path' && hasHost(sections) ? ['/'] : rowValues(section);
      return { part, label: title, value: values[part]?.length ? values[part] : fallback, sections: [section] };
    });
  // The scheme is the least telling part, so it comes last, with the request that it makes.
  const ofScheme = sections.filter(isOfScheme);
  const { value = [], tag } = ofScheme[0]?.rows[0] ?? {};
  return [...lines, { part: 'scheme', label: t('partScheme'), value, tag, sections: ofScheme }];
}

const hasHost = (sections: Section[]) => sections.some(({ part }) => part === 'host');

export function presentOverview(
  t: Translate,
  report: Report,
  { hops, origin }: Explanation,
  hopIndex: number,
  source: LinkSource,
): OverviewLine[] {
  const line = (label: MessageKey, value: Phrase, sections: Section[]): OverviewLine => ({
    part: 'other',
    label: t(label),
    value,
    sections,
  });
  const hop = hops[hopIndex];
  const originSections = origin ? [origin] : [];
  const extras = extraFields(t, source).map((field): OverviewLine => ({ part: 'other', ...field, sections: [] }));
  const isRelative = origin !== null && origin.rows.length > extras.length;
  return [
    ...(source.text
      ? [line('partText', visible(maskedLinkText(report, source.text), LONGEST_TEXT), originSections)]
      : []),
    ...(hop ? hopLines(t, report, hopIndex, hop.sections) : []),
    ...extras,
    ...(!source.text && isRelative ? [line('partWritten', origin.rows[0]?.value ?? [], originSections)] : []),
  ];
}
