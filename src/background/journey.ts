// Turns messages into a journey's events, and carries out the effects. Every decision is made in journey/step.ts.
import type { Effect, Event, Form, NamedSite, Outcome, Source } from '../journey/events.ts';
import { signInSite } from '../journey/form.ts';
import { isHeld } from '../journey/state.ts';
import { step } from '../journey/step.ts';
import { askFrame, TOP_FRAME } from '../platform/frames.ts';
import { translate } from '../platform/i18n.ts';
import type { PageMessages, PageStatus } from '../platform/page-messages.ts';
import type { Handlers } from '../platform/receive.ts';
import { rememberSignIn, signInsAt } from '../platform/sign-ins.ts';
import { closeQuestion, goBack, returnTo, showQuestion, showWarning } from '../platform/warning-page.ts';
import { recordWarning } from '../platform/warnings.ts';
import { presentSiteLine } from '../present/site-line.ts';
import type { Settings } from '../settings/model.ts';
import { updateBadge } from './badge.ts';
import { changeTab, forgetTab, markLinksEarlier, memoryOf, whenStored } from './memory.ts';
import { currentSettings } from './settings.ts';

/** Nothing waits for this, since a page can hang its frames. */
async function holdFrames(tabId: number, isHeld: boolean): Promise<void> {
  askFrame(tabId, 'all', 'setHeld', isHeld);
  if (!isHeld) return;
  // A frame that the user has not touched does not listen yet.
  await askFrame(tabId, 'all', 'connectChildFrames', null);
  if ((await memoryOf(tabId)).journey.hold) askFrame(tabId, 'all', 'setHeld', true);
}

function run(effect: Effect, { tabId, isPrivate = false }: Source): unknown {
  switch (effect.type) {
    case 'newPage':
      return markLinksEarlier(tabId);
    case 'badge':
      return void updateBadge(tabId, effect.href);
    case 'stop':
      return void whenStored().then(() => showWarning(tabId));
    case 'ask':
      return whenStored().then(() => showQuestion(tabId));
    case 'closeQuestion':
      return closeQuestion(tabId, effect.showsPage);
    case 'hold':
      return void holdFrames(tabId, effect.isHeld);
    case 'leave':
      // The page may first ask the user whether to leave it.
      return void (effect.isOneStep ? goBack(tabId) : returnTo(effect.start, tabId));
    case 'record':
      return recordWarning(effect.warning, isPrivate);
    case 'rememberSignIn':
      return rememberSignIn(effect.site);
  }
}

async function runAll(effects: Effect[], source: Source): Promise<void> {
  for (const effect of effects) await Promise.resolve(run(effect, source)).catch(console.error);
}

async function dispatch(event: Event, source: Source): Promise<Outcome & { settings: Settings }> {
  const { tabId, openerTabId } = source;
  // What a look-up found is left out, because a service can answer the real click differently.
  const settings = await currentSettings();
  const outcome = await changeTab(tabId, async ({ journey }, clicks) => {
    const opener = openerTabId === undefined ? undefined : (await memoryOf(openerTabId)).journey;
    return step({ journey, clicks, opener }, event, { source, settings, now: Date.now() });
  });
  runAll(outcome.effects, source);
  return { ...outcome, settings };
}

async function lineFor({ address, way }: NamedSite, { rememberSignIns }: Settings) {
  const site = rememberSignIns && signInSite(address);
  const signIns = site ? await signInsAt(site) : null;
  if (signIns === 'known') return undefined;
  return { ...presentSiteLine(translate, address, { ...way, isFirst: signIns === 'none' }), isWarning: false };
}

async function statusAfter(event: Event, source: Source): Promise<PageStatus> {
  const { journey, isSuspect, needsSigns, named, namedNext, settings } = await dispatch(event, source);
  const nextLine = namedNext && (await lineFor(namedNext, settings));
  const status = { isHeld: isHeld(journey, settings), isSuspect, needsSigns, nextLine };
  const line = named && (await lineFor(named, settings));
  // A payment field's frame is no larger than the field.
  const isShownInTop = line && !source.isTopFrame && (await askFrame(source.tabId, TOP_FRAME, 'showLine', line));
  return isShownInTop ? status : { ...status, line };
}

/** A page that hangs must not keep its frame's form from being judged. */
const SIGNS_WAIT_MS = 500;

/** A clone can show its logo in the page, and keep its form in a frame. */
async function withTabSigns({ hasAllSigns }: Form, source: Source): Promise<Source> {
  if (source.isTopFrame || !hasAllSigns) return source;
  const timeout = new Promise<null>((resolve) => setTimeout(resolve, SIGNS_WAIT_MS, null));
  const signs = await Promise.race([askFrame(source.tabId, TOP_FRAME, 'readSigns', null), timeout]);
  return { ...source, tabSigns: signs ?? source.tabSigns };
}

export const journeyHandlers: Pick<Handlers, keyof PageMessages | 'follow'> = {
  follow: (followed, sender) => void dispatch({ type: 'click', followed }, sender),
  depart: (departure, sender) => void dispatch({ type: 'depart', departure }, sender),
  arrive: (arrival, sender) => statusAfter({ type: 'arrive', arrival }, sender),
  enterForm: async (form, sender) => statusAfter({ type: 'form', form }, await withTabSigns(form, sender)),
  sendForm: (form, sender) => void dispatch({ type: 'send', form }, sender),
  inputBlocked: ({ entries }, sender) => statusAfter({ type: 'blocked', entries }, sender),
  leaveField: (_, { tabId }) => void askFrame(tabId, TOP_FRAME, 'showLine', null),
  async answerWarning({ tabId, warned, goesOn }, sender) {
    if (!sender.isOwnPage) return;
    await dispatch({ type: 'answer', warned, goesOn, isInPlace: sender.tabId === tabId }, { ...sender, tabId });
  },
};

export async function endJourney(tabId: number): Promise<void> {
  await dispatch({ type: 'close' }, { tabId, isTopFrame: true });
  forgetTab(tabId);
}
