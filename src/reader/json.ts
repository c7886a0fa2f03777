import type { Chunks } from './chunks.ts';

const QUOTE_OR_ESCAPE = /"|\\(?:u[\da-fA-F]{4}|["\\/bfnrt])|(?<unfinished>\\(?:u[\da-fA-F]{0,3})?$)/g;

/**
 * Each string of JSON or JSON Lines as a paragraph, with its escapes undone. The structure is not parsed, so a file of
 * any size is streamed, and one that is cut off or has comments loses nothing.
 */
export async function* stringsOf(json: Chunks<string>): Chunks<string> {
  let held = '';
  for await (const chunk of json) {
    const text = held + chunk;
    held = '';
    const strings = text.replace(QUOTE_OR_ESCAPE, (token, unfinished?: string) => {
      if (!unfinished) return token === '"' ? '\n\n' : JSON.parse(`"${token}"`);
      held = unfinished;
      return '';
    });
    if (strings || !chunk) yield strings;
  }
}
