// Answers for the fields that ask for a secret. It is the last defence, so it judges the addresses that the browser gives.
import type { Address } from '../core/report.ts';
import { askFrame, TOP_FRAME } from '../platform/frames.ts';
import { translate } from '../platform/i18n.ts';
import type { FieldAnswer, FocusedField } from '../platform/page-messages.ts';
import { type Frame, type Handlers, isMadeByScript } from '../platform/receive.ts';
import { rememberSignIn, signInsAt } from '../platform/sign-ins.ts';
import { showWarning } from '../platform/warning-page.ts';
import { presentSiteLine } from '../present/site-line.ts';
import { type TabPages, type Visit, visitAt } from '../rules/arrival.ts';
import { decideField, type FieldFacts, signInSite, wantsLine } from '../rules/field.ts';
import { pageQuestion, siteKey } from '../rules/page.ts';
import { secretOf } from '../rules/secret.ts';
import type { Settings } from '../settings/model.ts';
import { updateBadge } from './badge.ts';
import { changeTab, memoryOf, whenStored } from './memory.ts';
import { currentSettings } from './settings.ts';

/** A page that a script made, and for which the browser gives no origin, counts as the tab's last page or its opener's. */
async function tabAddress({ frameId, url, tabUrl, openerTabId }: Frame, pages: TabPages): Promise<string> {
  const given = frameId === TOP_FRAME ? url : tabUrl;
  if (given && !isMadeByScript(given)) return given;
  const maker = pages.visits.length || openerTabId === undefined ? pages : (await memoryOf(openerTabId)).pages;
  return maker.visits[0]?.href ?? url ?? '';
}

/** Judges the field in its turn after the page's arrival, and brings the visit up to date. */
async function judgeField({ field, title }: FocusedField, sender: Frame, isNamed: boolean) {
  const secret = secretOf(field);
  if (!secret) return null;
  const { tabId, frameId, url, tabTitle } = sender;
  const settings = await currentSettings();
  return changeTab(tabId, async ({ pages }) => {
    const isTop = frameId === TOP_FRAME;
    const tab = { href: await tabAddress(sender, pages), title: isTop ? title : tabTitle };
    const facts: FieldFacts = { secret, tab, frame: !isTop && url ? { href: url, title } : undefined, pages };
    const outcome = decideField(facts, settings);
    const known = visitAt(pages, tab.href);
    const visit: Visit = {
      ...(known ?? unseenVisit(pages)),
      href: tab.href,
      ...(outcome.does === 'ask' && { questioned: outcome.page }),
      ...(outcome.does === 'allow' && isNamed && { isNamed }),
    };
    const visits = [visit, ...pages.visits.filter((each) => each !== known)];
    const stopped = outcome.does === 'stop' ? visit : pages.stopped;
    return { pages: { ...pages, visits, stopped }, facts, outcome, visit, settings };
  });
}

/** Stands in for an arrival that was never reported. */
const unseenVisit = ({ visits: [last] }: TabPages): Omit<Visit, 'href'> => ({
  way: { by: 'page', from: null, promise: null, start: last ? { href: last.href, entries: null } : null },
  at: Date.now(),
  isPost: false,
  isRevisit: false,
});

async function lineFor(address: Address, { way }: Visit, { rememberSignIns }: Settings): Promise<FieldAnswer['line']> {
  const site = rememberSignIns && signInSite(address);
  const signIns = site ? await signInsAt(site) : null;
  if (signIns === 'known') return undefined;
  return { ...presentSiteLine(translate, address, { ...way, isFirst: signIns === 'none' }), isWarning: false };
}

export const fieldHandlers: Pick<Handlers, 'enterField' | 'leaveField' | 'submitField'> = {
  async enterField(focused, sender) {
    // A page must not be able to spend the line by moving the focus itself.
    const judged = await judgeField(focused, sender, focused.isByUser);
    if (!judged) return null;
    const { facts, outcome, visit, settings } = judged;
    const { tabId, frameId } = sender;
    const answer: FieldAnswer = { isHeld: 'report' in outcome };
    if ('report' in outcome) {
      const hold = pageQuestion(translate, outcome.report, 'fieldGoOn', settings);
      answer.question = { hold, site: siteKey(outcome.page.href), frameId };
      updateBadge(tabId, facts.tab.href);
      if (outcome.does === 'stop') whenStored().then(() => showWarning(tabId));
    } else if (outcome.does === 'allow' && !outcome.isWarned && wantsLine(outcome.address, facts, settings)) {
      answer.line = await lineFor(outcome.address, visit, settings);
    }
    // A payment field's frame is no larger than the field.
    const isForTop = frameId !== TOP_FRAME && (answer.question || answer.line);
    return isForTop && (await askFrame(tabId, TOP_FRAME, 'showForField', answer)) ? { isHeld: answer.isHeld } : answer;
  },

  async leaveField(_, { tabId }) {
    await askFrame(tabId, TOP_FRAME, 'showForField', { isHeld: false });
  },

  async submitField(focused, sender) {
    const judged = await judgeField(focused, sender, true);
    if (!judged?.settings.rememberSignIns || sender.isPrivate) return;
    const { outcome } = judged;
    const site = outcome.does === 'allow' && !outcome.isWarned && signInSite(outcome.address);
    if (site) await rememberSignIn(site);
  },
};
