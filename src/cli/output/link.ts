import { anatomyOf } from '../../core/anatomy/index.ts';
import type { Context, Report, Verdict } from '../../core/report.ts';
import { describePlace } from '../../message/places.ts';
import { addressPieces, maskedLinkText } from '../../present/address.ts';
import { presentExplanation } from '../../present/explanation.ts';
import type { Phrase } from '../../present/phrase.ts';
import { presentSummary, type Summary } from '../../present/summary.ts';
import { code, unmaskedCode } from '../../present/visible.ts';
import type { Place, Skipped } from '../../reader/index.ts';
import { tell } from '../language.ts';
import { addressLine, anatomyLines, type View } from './sections.ts';
import { type Colour, indented, type Terminal } from './terminal.ts';

/** A link with its report, and where it was found. */
export interface CheckedLink {
  href: string;
  context: Context;
  /** Whether the context's text is the message's own words, which can hold a password and are not shown. */
  isProse: boolean;
  report: Report;
  /** The path as it was given, `-` for standard input, and absent for an argument. */
  file: string | undefined;
  place: Place;
}

/** A clear link is not green: it is not known to be safe. */
const VERDICT_COLOURS: Record<Verdict, Colour[]> = {
  clear: [],
  caution: ['yellow'],
  danger: ['red'],
  invalid: ['magenta'],
};

/** The verdict starts the first line, and all else is indented, so that `grep` can pick links out. */
function summaryLines(terminal: Terminal, summary: Summary, address: string, remarks: Phrase[]): string[] {
  const { verdict, label, headline, through, sentences } = summary;
  const route = through ? ` (${through})` : '';
  const details = [...sentences, ...remarks].flatMap((sentence) => terminal.wrap(sentence, 2));
  return [
    `${terminal.paint([`[${label}]`], 'bold', ...VERDICT_COLOURS[verdict])} ${terminal.paint(headline)}${route}`,
    ...indented([address, ...details], 2),
  ];
}

function brokenAddress({ terminal, reveals }: View, href: string): string {
  return terminal.paint([(reveals ? unmaskedCode : code)(href, 200)]);
}

function placeRemark({ t }: View, { file, place }: CheckedLink): Phrase[] {
  const where = describePlace(t, place, file === '-' ? undefined : file);
  return where.length ? [[...tell(t, 'cliFoundIn'), ' ', ...where]] : [];
}

const labelOf = ({ reveals }: View, { context, isProse }: CheckedLink) =>
  isProse && !reveals ? undefined : context.text;

export function briefLines(view: View, checked: CheckedLink): string[] {
  const { href, report, context } = checked;
  const { t, terminal } = view;
  const [link] = anatomyOf(report, context).hops;
  const address = link ? addressLine(terminal, addressPieces(report, link, 0)) : brokenAddress(view, href);
  const text = labelOf(view, checked);
  const label = text ? [tell(t, 'cliShownAs', { text: code(maskedLinkText(report, text)) })] : [];
  return summaryLines(terminal, presentSummary(t, report), address, [...label, ...placeRemark(view, checked)]);
}

export function fullLines(view: View, checked: CheckedLink): string[] {
  const { href, report, context } = checked;
  const { t, terminal } = view;
  const anatomy = anatomyOf(report, { ...context, written: href });
  const explanation = presentExplanation(t, report, anatomy, { text: labelOf(view, checked) });
  const [link] = explanation.hops;
  const address = link ? addressLine(terminal, link.address) : brokenAddress(view, href);
  return [
    ...summaryLines(terminal, explanation.summary, address, [...explanation.notes, ...placeRemark(view, checked)]),
    ...anatomyLines(view, explanation),
  ];
}

const UNSAFE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
const escapeUnit = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** JSON itself leaves C1 controls, direction marks and line separators raw, and a terminal would act on them. */
export const safeJson = (value: object) =>
  JSON.stringify(value).replace(UNSAFE, (character) => character.split('').map(escapeUnit).join(''));

export const jsonLine = ({ report, context: { text, isAlt }, file, place }: CheckedLink, why?: object[]) =>
  safeJson({ ...report, text, isAlt, file, ...place, why });

/** It has the empty fields of an invalid link's report, so that a program that expects a report on each line goes on. */
export const jsonSkippedLine = (file: string, { reason, ...place }: Skipped) =>
  safeJson({ verdict: 'not-read', reason, link: null, destination: null, wrappers: [], findings: [], file, ...place });
