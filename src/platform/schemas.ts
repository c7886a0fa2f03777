import * as v from 'valibot';
import type { FrameMessages, PageLink, RequestOf, ResponseOf, ScanBatch, WorkerMessages } from './messages.ts';
import { PAGE_REQUESTS, PAGE_RESPONSES } from './page-messages.ts';

const optionalText = v.optional(v.string());
const optionalTexts = v.optional(v.array(v.string()));
const optionalFlag = v.optional(v.boolean());
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const PageLinkSchema: v.GenericSchema<PageLink> = v.object({
  href: v.string(),
  written: optionalText,
  text: optionalText,
  isAlt: optionalFlag,
  isTextCut: optionalFlag,
  alternatives: optionalTexts,
  page: optionalText,
  base: optionalText,
  charset: optionalText,
  download: optionalText,
  ping: optionalText,
  isPost: optionalFlag,
});

const QuestionSchema = v.object({
  link: PageLinkSchema,
  shown: optionalText,
  deceptiveKeys: optionalTexts,
  isTouch: optionalFlag,
});

const PlaceSchema = v.object({
  index: count,
  part: v.object({ x: v.number(), y: v.number(), width: v.number(), height: v.number() }),
  x: v.optional(v.number()),
});

export const REQUESTS: { [Type in keyof WorkerMessages]: v.GenericSchema<unknown, RequestOf<WorkerMessages, Type>> } = {
  inspect: QuestionSchema,
  rest: PageLinkSchema,
  follow: v.object({ link: PageLinkSchema, clickedAt: v.number(), isConfirmed: v.boolean() }),
  ...PAGE_REQUESTS,
  cardInTopFrame: v.nullable(v.object({ question: QuestionSchema, place: v.optional(PlaceSchema) })),
  holdInTopFrame: QuestionSchema,
  answerFrame: v.object({ frameId: count, goesOn: v.boolean() }),
  clickedAgain: v.null(),
  wake: v.null(),
};

const nothing = v.pipe(
  v.unknown(),
  v.transform(() => undefined),
);

export const RESPONSES: { [Type in keyof FrameMessages]: v.GenericSchema<unknown, ResponseOf<FrameMessages, Type>> } = {
  ...PAGE_RESPONSES,
  pointed: v.nullable(PageLinkSchema),
  selection: v.object({ links: v.array(PageLinkSchema), text: v.string() }),
  setHeld: nothing,
  settingsChanged: nothing,
  showFrameCard: v.boolean(),
  hideNotice: nothing,
  confirmFrameClick: v.boolean(),
  answered: v.picklist(['done', 'needs-click', 'gone']),
  connectChildFrames: nothing,
  reveal: v.picklist(['shown', 'hidden', 'gone']),
};

export const ScanBatchSchema: v.GenericSchema<ScanBatch> = v.object({
  frame: v.number(),
  total: count,
  start: count,
  links: v.array(PageLinkSchema),
});
