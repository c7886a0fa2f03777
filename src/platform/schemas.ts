import * as v from 'valibot';
import type { FrameMessages, PageLink, RequestOf, ResponseOf, ScanBatch, WorkerMessages } from './messages.ts';

const optionalText = v.optional(v.string());
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const PageLinkSchema: v.GenericSchema<PageLink> = v.object({
  href: v.string(),
  written: optionalText,
  text: optionalText,
  page: optionalText,
  base: optionalText,
  charset: optionalText,
  download: optionalText,
  ping: optionalText,
  isPost: v.optional(v.boolean()),
});

const QuestionSchema = v.object({ link: PageLinkSchema, shown: optionalText });

export const REQUESTS: { [Type in keyof WorkerMessages]: v.GenericSchema<unknown, RequestOf<WorkerMessages, Type>> } = {
  inspect: QuestionSchema,
  rest: PageLinkSchema,
  cardInTopFrame: v.nullable(PageLinkSchema),
  holdInTopFrame: QuestionSchema,
  goOnInFrame: count,
};

const nothing = v.pipe(
  v.unknown(),
  v.transform(() => undefined),
);

export const RESPONSES: { [Type in keyof FrameMessages]: v.GenericSchema<unknown, ResponseOf<FrameMessages, Type>> } = {
  locate: v.string(),
  pointed: v.nullable(PageLinkSchema),
  selection: v.object({ links: v.array(PageLinkSchema), text: v.string() }),
  settingsChanged: nothing,
  showFrameCard: nothing,
  confirmFrameClick: v.boolean(),
  goOn: v.nullable(
    v.object({
      href: v.pipe(v.string(), v.regex(/^https?:\/\//)),
      where: v.picklist(['this-tab', 'new-tab', 'background-tab']),
    }),
  ),
  connectChildFrames: nothing,
  reveal: nothing,
};

export const ScanBatchSchema: v.GenericSchema<ScanBatch> = v.object({
  frame: v.number(),
  total: count,
  start: count,
  links: v.array(PageLinkSchema),
});
