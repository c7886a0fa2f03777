import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Subject } from '../checker/context.ts';
import type { Report } from '../core/report.ts';
import type { SettingsState } from '../platform/settings/store.ts';
import type { TabSettings } from '../rules/judge.ts';
import type { StandingWarning } from '../rules/warnings.ts';
import type { Settings } from '../settings/model.ts';

/** What the popup's own parts need, beyond the checker's services. */
export interface PopupServices {
  tabId: number;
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
