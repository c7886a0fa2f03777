// Takes the place of a deceptive page, or stands in a tab in front of a page that asks for a secret under a false name.
// No web page can reach, cover or restyle it.
import type { Warned } from '../journey/state.ts';
import { ask } from '../platform/send.ts';
import { loadSettings, onSettingsChange, type SettingsState } from '../platform/settings/store.ts';
import { recall } from '../platform/tab-memory.ts';
import { closeQuestion, ownTabId, questionedTabId, returnTo, stayInFrontOf } from '../platform/warning-page.ts';
import { mount, useLive } from '../ui/mount.ts';
import { WarningView } from './WarningView.tsx';

/** What this entry of the tab's history is about. */
interface Subject {
  warned: Warned | null;
  /** How many steps back in the tab's history the page lies on which the link was clicked, if that is known. */
  steps: number | null;
}

type OnAnswer = (goesOn: boolean) => Promise<void>;

/** Browsers keep no more entries than this, so a full history cannot be counted. */
const MOST_ENTRIES = 50;

function stepsBack(warned: Warned | null): number | null {
  const entries = warned?.visit.way.start?.entries;
  return entries && !warned.visit.isRevisit && history.length < MOST_ENTRIES ? history.length - entries : null;
}

function inPlace(tabId: number, { warned, steps }: Subject): OnAnswer {
  return async (goesOn) => {
    if (warned) await ask('answerWarning', { tabId, warned, goesOn });
    if (warned && goesOn) location.replace(warned.page.href);
    // One step could end on a page that forwards here again, or on an entry that the stopped page added.
    else if (steps) history.go(-steps);
    else await returnTo(warned?.visit.way.start ?? null, tabId);
  };
}

function inFront(tabId: number, ownId: number, { warned }: Subject): OnAnswer {
  // A question that the browser has restored from its last run is about no tab.
  if (!warned) return () => closeQuestion(tabId, false);
  const stopStaying = stayInFrontOf(tabId, ownId);
  return async (goesOn) => {
    stopStaying();
    await ask('answerWarning', { tabId, warned, goesOn });
  };
}

interface Props {
  warned: Warned | null;
  /** Whether going on opens the page anew, which loses what a form sent to it. */
  isReplaced: boolean;
  firstState: SettingsState;
  onAnswer: OnAnswer;
}

function Warning({ warned, isReplaced, firstState, onAnswer }: Props) {
  const { settings } = useLive(firstState, loadSettings, onSettingsChange);
  return (
    <WarningView
      page={warned?.page ?? null}
      kind={warned?.kind ?? 'stop'}
      isPost={isReplaced && warned?.visit.isPost === true}
      settings={settings}
      onAnswer={onAnswer}
    />
  );
}

async function start(): Promise<void> {
  const ownId = await ownTabId();
  const tabId = questionedTabId(location.href) ?? ownId;
  const isReplaced = tabId === ownId;
  const [{ journey }, state] = await Promise.all([recall(tabId), loadSettings()]);
  // The tab's memory moves on with the tab, so a warning in its history keeps its own page for Back, Forward and a reload.
  const subject: Subject = history.state ?? { warned: journey.warned, steps: stepsBack(journey.warned) };
  if (isReplaced) history.replaceState(subject, '');
  const { warned } = subject;
  const onAnswer = isReplaced ? inPlace(tabId, subject) : inFront(tabId, ownId, subject);
  const title = warned?.kind === 'question' ? 'questionTitle' : 'arrivalStopped';
  mount(title, <Warning warned={warned} isReplaced={isReplaced} firstState={state} onAnswer={onAnswer} />);
}

start();
