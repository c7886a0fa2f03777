import type { FollowedLink } from '../journey/way.ts';
import type { Hold, Obstacle } from '../present/hold.ts';
import type { Answer, PageCard, Question } from '../rules/answer.ts';
import type { PageLink } from '../rules/judge.ts';
import type { PageFrameMessages, PageMessages } from './page-messages.ts';

export type { Answer, Obstacle, PageCard, PageLink, Question };

/** All that a content script may ask of the worker. */
export interface WorkerMessages extends PageMessages {
  inspect(question: Question): Answer;
  /** The user stayed on this link, and did not just cross it. */
  rest(link: PageLink): void;
  /** The guard let this click through. */
  follow(followed: FollowedLink): void;
  /** From an inner frame: show a link's card in the top frame, or take it away. Says whether the top frame did. */
  cardInTopFrame(request: { question: Question; place?: PlaceInFrame | undefined } | null): boolean;
  /** From an inner frame: ask about a held click in the top frame. Says whether the top frame does. */
  holdInTopFrame(question: Question): boolean;
  /** From the top frame: the user's choice in the confirmation of this frame's click. */
  answerFrame(choice: { frameId: number; goesOn: boolean }): Outcome;
  /** The user has clicked the link a second time, as a notice asked them to, so the notice can go. */
  clickedAgain(request: null): void;
  /** Only starts the worker. The user has begun to move or type, so a link may soon need judging. */
  wake(request: null): void;
}

/** Where a link is, in the coordinates of its frame, which is `window[index]` to the top frame. */
export interface PlaceInFrame {
  index: number;
  part: { x: number; y: number; width: number; height: number };
  /** The pointer's position, if it is on the link. */
  x?: number | undefined;
}

/** A card that the top frame shows for an inner one. Without `place`, it stands beside that frame. */
export type FrameCard = PageCard & { place?: PlaceInFrame | undefined };

/** What came of the user's choice in a confirmation. */
export type Outcome = 'done' | Obstacle;

export interface Selection {
  links: PageLink[];
  /** What is selected outside those links. */
  text: string;
}

/** What came of scrolling to a link: `hidden` if it cannot be seen, as in a closed menu; `gone` if it was removed. */
export type Revealed = 'shown' | 'hidden' | 'gone';

/** All that the worker and the popup may ask of a content script. */
export interface FrameMessages extends PageFrameMessages {
  /** The link under the context menu. */
  pointed(request: null): PageLink | null;
  selection(request: null): Selection;
  settingsChanged(request: null): void;
  showFrameCard(card: FrameCard | null): boolean;
  hideNotice(request: null): void;
  confirmFrameClick(request: { hold: Hold; frameId: number }): boolean;
  /** The user's choice in the top frame's confirmation of this frame's click. */
  answered(goesOn: boolean): Outcome;
  /** Makes the frames inside this one listen, before a scan. */
  connectChildFrames(request: null): void;
  /** Scrolls to a link of the last scan. Every frame is asked, and only the link's own answers. */
  reveal(request: { frame: number; index: number }): Revealed | undefined;
}

/** What a frame sends through the scan's port. The popup replies with `frame` when it wants the next batch. */
export interface ScanBatch {
  frame: number;
  total: number;
  /** The index of the first of `links` among the frame's. */
  start: number;
  links: PageLink[];
}

export type RequestOf<Messages, Type extends keyof Messages> = Messages[Type] extends (request: infer R) => unknown
  ? R
  : never;

export type ResponseOf<Messages, Type extends keyof Messages> = Messages[Type] extends (request: never) => infer R
  ? R
  : never;

export interface Envelope {
  type: string;
  request: unknown;
}
