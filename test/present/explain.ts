import { anatomyOf } from '../../src/core/anatomy/index.ts';
import { analyze } from '../../src/core/index.ts';
import { presentCard } from '../../src/present/card.ts';
import { presentExplanation } from '../../src/present/explanation.ts';
import { helpDeskReport } from '../../src/present/help-desk.ts';
import { english } from './translate.ts';

/** Every view of one link. */
export function views(href, context = {}, t = english) {
  const known = { written: href, ...context };
  const report = analyze(href, known);
  const anatomy = anatomyOf(report, known);
  const explanation = presentExplanation(t, report, anatomy, known);
  const helpDesk = helpDeskReport(t, report, anatomy, explanation.summary, known);
  return { report, card: presentCard(t, report, known), explanation, helpDesk };
}

/** Every string of a view that is on screen, leaving out the fields named. */
export function stringsIn(view, ...unseen) {
  if (typeof view === 'string') return [view];
  const entries = Object.entries(view ?? {}).filter(([key]) => !['copy', 'link', 'style', ...unseen].includes(key));
  return entries.flatMap(([, value]) => stringsIn(value, ...unseen));
}
