// `--why`: how each claim of a link was judged.
import stringWidth from 'string-width';
import { rulingsOn } from '../../core/analyze.ts';
import type { Concealment, Ownership } from '../../core/claim.ts';
import type { Context } from '../../core/report.ts';
import { worstFirst } from '../../core/severity.ts';
import type { Phrase } from '../../present/phrase.ts';
import { code } from '../../present/visible.ts';
import { type CliKey, tell } from '../language.ts';
import type { View } from './sections.ts';
import { beside, indented } from './terminal.ts';

/**
 * The worst come first, and each only once. It holds sites' names and none of the link's own words, since a check also
 * reads a password.
 */
export function reasonsFor(href: string, context: Context) {
  const all = rulingsOn(href, context).map(({ claim: { observation, place, form }, excuse, ...rest }) => ({
    check: observation.id,
    place,
    form,
    reference: observation.reference,
    ...rest,
    excuse: excuse && { name: excuse.name, reason: excuse.reason },
  }));
  const distinct = [...new Map(all.map((reason) => [JSON.stringify(reason), reason])).values()];
  const reported = distinct.flatMap(({ severity, ...rest }) => (severity ? { ...rest, severity } : []));
  return [...reported.sort(worstFirst), ...distinct.filter(({ severity }) => !severity)];
}

type Reason = ReturnType<typeof reasonsFor>[number];

const OWNERS: Record<Ownership | Concealment, CliKey> = {
  own: 'cliWhyOwn',
  page: 'cliWhyPage',
  namesake: 'cliWhyNamesake',
  known: 'cliWhyKnown',
  foreign: 'cliWhyForeign',
  'no-site': 'cliWhyNoSite',
  tracker: 'cliWhyConcealed',
  hidden: 'cliWhyConcealed',
  forwarder: 'cliWhyConcealed',
};

function rowsOf({ t }: View, reason: Reason): [label: string, value: Phrase][] {
  const { check, place, form, reference, site, ownership, concealment, moment, excuse, severity } = reason;
  const owner = OWNERS[ownership === 'own' ? ownership : (concealment ?? ownership)];
  const inputs = [form, ownership, concealment, moment].filter(Boolean).join(', ');
  return [
    [t('cliWhyClaim'), [reference ? code(reference) : t('cliWhyNobody'), ` (${check}, ${place})`]],
    [t('cliWhyOwner'), tell(t, owner, { site: code(site ?? '') })],
    [t('cliWhyExcuse'), excuse ? tell(t, 'cliWhyReason', excuse) : [t('cliWhyNone')]],
    [t('cliWhySeverity'), [`${severity ?? t('cliWhyNone')} (${inputs})`]],
  ];
}

const INDENT = 2;

export function whyLines(view: View, href: string, context: Context): string[] {
  const { t, terminal } = view;
  const lines = reasonsFor(href, context).flatMap((reason) => {
    const rows = rowsOf(view, reason);
    const column = Math.max(...rows.map(([label]) => stringWidth(label))) + 2;
    const row = ([label, value]: (typeof rows)[number]) =>
      beside(terminal.paint([label], 'bold'), stringWidth(label), column, terminal.wrap(value, INDENT + column));
    return ['', ...rows.flatMap(row)];
  });
  return indented(lines.length ? lines : ['', t('cliWhyNoClaim')], INDENT);
}
