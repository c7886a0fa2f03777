import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Subject } from '../checker/context.ts';
import type { Pasted } from '../checker/paste/use-pasted.ts';
import type { Report } from '../core/report.ts';
import type { SettingsState } from '../platform/settings/store.ts';
import type { PageLink, TabSettings } from '../rules/judge.ts';
import type { StandingWarning } from '../rules/warnings.ts';
import type { Settings } from '../settings/model.ts';

/** What the toolbar's popup takes along when it moves to a tab. */
export interface Errand {
  pasted: Pasted;
  /** The link that the user wants looked up. */
  lookUp?: PageLink;
}

/** What the popup's own parts need, beyond the checker's services. */
export interface PopupServices {
  /** The tab that the popup is about. */
  tabId: number;
  /** Whether this page is in a tab of its own, and not in the toolbar's popup. */
  isInTab: boolean;
  /** Set if the toolbar's popup opened this tab. */
  errand: Errand | undefined;
  /** The text or files that the user has handed to the checker. */
  pasted: Pasted;
  state: SettingsState & { settings: TabSettings };
  /** The tab's page, if there is a warning about it. */
  flaggedPage: (Subject & { report: Report }) | null;
  /** The last warnings about pages, the latest first. */
  warnings: StandingWarning[];
  /** A failure is reported to the user. */
  change(change: (stored: Partial<Settings>) => Partial<Settings>): void;
}

export const PopupContext = createContext(undefined as unknown as PopupServices);
export const usePopup = () => useContext(PopupContext);
