// A text message has no markup to label its link, so the words that lead up to the link do that job.
import { mayHoldAsk, readWording } from '../names/wording.ts';
import { type FoundLink, labelled } from './link.ts';

/** Three SMS. In a longer text, what precedes a link is seldom about it. */
const LONGEST_MESSAGE = 480;

/** Gives each bare web link of a short message the words before it, if they ask the reader to sign in, pay or the like. */
export function withLeadingWords(message: string, links: FoundLink[]): FoundLink[] {
  if (message.length > LONGEST_MESSAGE) return links;
  return links.map((link, index) => {
    if (link.text || !/^https?:/i.test(link.href)) return link;
    const { start = 0, end = 0 } = links[index - 1] ?? {};
    // In "Amazon.com: verify your account", the first link is the sender's name.
    const from = message[end] === ':' && !message.slice(0, start).trim() ? 0 : end;
    const paragraph =
      message
        .slice(from, link.start)
        .trim()
        .split(/\n\s*\n/)
        .at(-1) ?? '';
    const words = paragraph.replace(/^[\s.,;:]+|[\s:：<(-]+$/g, '');
    return mayHoldAsk(words) && readWording(words).asks
      ? { ...link, ...labelled(link.href, words), isProse: true }
      : link;
  });
}
