// What the checker's views need from the page that shows them: the extension's popup, or the web page.
import { type ComponentType, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Report } from '../core/report.ts';
import type { Revealed } from '../platform/messages.ts';
import type { PageLink, TabSettings } from '../rules/judge.ts';
import type { OpenPage } from '../rules/page.ts';

/** A link to show in full. */
export interface Subject {
  link: PageLink;
  /** Set if this is not a link but the address of an open page, which is judged with what is known about that page. */
  arrival?: OpenPage | undefined;
  /** Scrolls the page to the link, if a scan of that page found it. */
  reveal?: (() => Promise<Revealed>) | undefined;
}

export interface CheckerServices {
  settings: TabSettings;
  /** Shows a link over the present view, with a way back. */
  open(subject: Subject): void;
  /** Says something to screen readers. */
  announce(text: string): void;
  /** Offers to ask a shortener where its link leads. Only the extension has it. */
  LookUp?: ComponentType<{ link: PageLink; report: Report }>;
  /** Offers to stop warning about a link's destination. Only the extension has it. */
  Trust?: ComponentType<{ report: Report }>;
}

export const CheckerContext = createContext(undefined as unknown as CheckerServices);
export const useChecker = () => useContext(CheckerContext);
