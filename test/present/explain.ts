import { anatomyOf } from '../../src/core/anatomy/index.ts';
import { analyze } from '../../src/core/index.ts';
import { presentCard } from '../../src/present/card.ts';
import { presentExplanation } from '../../src/present/explanation.ts';
import { linkReport, listReport } from '../../src/present/help-desk.ts';
import { presentOverview } from '../../src/present/overview.ts';
import { english } from './translate.ts';

/** Every view of one link. */
export function views(href, context = {}, t = english) {
  const known = { written: href, ...context };
  const link = { ...known, href };
  const report = analyze(href, known);
  const explanation = presentExplanation(t, report, anatomyOf(report, known), known);
  // Their sections are the explanation's own.
  const overviews = explanation.hops.map((_, hop) =>
    presentOverview(t, report, explanation, hop, known).map(({ sections, ...line }) => line),
  );
  const helpDesk = linkReport(t, report, link);
  const list = listReport(t, [{ report, link, count: 1 }]);
  return { report, card: presentCard(t, report, known), explanation, overviews, helpDesk, list };
}

/** Every string of a view that is on screen, leaving out the fields named. */
export function stringsIn(view, ...unseen) {
  if (typeof view === 'string') return [view];
  const entries = Object.entries(view ?? {}).filter(([key]) => !['copy', 'link', 'style', ...unseen].includes(key));
  return entries.flatMap(([, value]) => stringsIn(value, ...unseen));
}
