import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

import type { Report } from '../core/report.ts';
import type { Revealed } from '../platform/messages.ts';

import type { SettingsState } from '../platform/settings/store.ts';
import type { RememberedLink } from '../platform/tab-memory.ts';
import type { TabSettings } from '../rules/judge.ts';
import type { OpenPage } from '../rules/page.ts';
import type { StandingWarning } from '../rules/warnings.ts';
import type { Settings } from '../settings/model.ts';

/** A link to show in full. */
export interface Subject {
  link: RememberedLink;
  /** Set where the subject is the tab's own page. */
  arrival?: OpenPage | undefined;
  /** Scrolls the page to it, if a scan found it. */
  reveal?: (() => Promise<Revealed>) | undefined;
}

/** What every part of the popup may need. */
export interface PopupServices {
  tabId: number;
  state: SettingsState & { settings: TabSettings };
  /** The tab's page, if there is a warning about it. */
  flaggedPage: (Subject & { report: Report }) | null;
  /** The last warnings about pages, the latest first. */
  warnings: StandingWarning[];
  /** Shows a link over the present view, with a way back. */
  open(subject: Subject): void;
  /** A failure is reported to the user. */
  change(change: (stored: Partial<Settings>) => Partial<Settings>): void;
  /** Says something to screen readers. */
  announce(text: string): void;
}

export const PopupContext = createContext(undefined as unknown as PopupServices);
export const usePopup = () => useContext(PopupContext);
