import * as v from 'valibot';
import type { ContentMessages, PageLink, PageMessages, RequestOf } from './messages.ts';

export type Schemas<Messages> = { [Type in keyof Messages]: v.GenericSchema<unknown, RequestOf<Messages, Type>> };

const optionalText = v.optional(v.string());

export const PageLinkSchema: v.GenericSchema<unknown, PageLink> = v.object({
  href: v.string(),
  written: optionalText,
  text: optionalText,
  page: optionalText,
  base: optionalText,
  charset: optionalText,
});

export const CONTENT_REQUESTS: Schemas<ContentMessages> = { inspect: PageLinkSchema, rest: PageLinkSchema };

export const PAGE_REQUESTS: Schemas<PageMessages> = { explain: PageLinkSchema };
