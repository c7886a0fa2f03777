import { anatomyOf } from '../../core/anatomy/index.ts';
import type { Context, Report } from '../../core/report.ts';
import { addressPieces } from '../../present/address.ts';
import { presentExplanation } from '../../present/explanation.ts';
import { MASK, maskPairs } from '../../present/privacy.ts';
import { presentSummary } from '../../present/summary.ts';
import { code } from '../../present/visible.ts';
import { tell } from '../language.ts';
import { anatomyLines, type View } from './sections.ts';
import { addressLine, summaryLines } from './summary.ts';

/** The parser has not said where a broken link's password is, so all that could be one is masked. */
function brokenAddress({ screen, reveals }: View, href: string): string {
  const start = href.slice(0, 2000);
  const masked = maskPairs(start).replace(/^((?:[^/]*\/\/)?[^/:;]*[:;])(?!\/\/).*@/s, `$1${MASK}@`);
  return screen.paint([code(reveals ? start : masked, 200)]);
}

export function briefLines(view: View, href: string, report: Report, context: Context): string[] {
  const { t, screen } = view;
  const [link] = anatomyOf(report, context).stops;
  const address = link ? addressLine(screen, addressPieces(report, link, 0)) : brokenAddress(view, href);
  const label = context.text ? [tell(t, 'cliShownAs', { text: code(context.text) })] : [];
  return summaryLines(screen, presentSummary(t, report), address, label);
}

export function fullLines(view: View, href: string, report: Report, context: Context): string[] {
  const { t, screen } = view;
  const anatomy = anatomyOf(report, { ...context, written: href });
  const explanation = presentExplanation(t, report, anatomy, { text: context.text });
  const [link] = explanation.stops;
  const address = link ? addressLine(screen, link.address) : brokenAddress(view, href);
  return [...summaryLines(screen, explanation.summary, address, explanation.notes), ...anatomyLines(view, explanation)];
}

const UNSAFE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
const escapeUnit = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** JSON itself leaves C1 controls, direction marks and line separators raw, and a terminal would act on them. */
export const jsonLine = (report: Report) =>
  JSON.stringify(report).replace(UNSAFE, (character) => character.split('').map(escapeUnit).join(''));
