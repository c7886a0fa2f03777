import fs from 'node:fs';
import { isRealHost } from '../../core/find/authority.ts';
import { type FoundLink, findLinks } from '../../core/find/index.ts';
import { canParse } from '../../core/url/parse.ts';
import { refang } from '../../core/url/refang.ts';
import { declaredFormat } from '../../reader/format.ts';

/** `example.org:8080`, `user:secret@example.org/` and `Link: …` only look as if they had a scheme. */
const NO_SCHEME =
  /^(?:[\w-]*\.[\w.-]*:(?!\/\/)|localhost:|(?!mailto|sips?:|xmpp)\w+:[^\s/@]*@[^\s/@]+\/|(?!javascript)\w+:\s|(?:url|link):)/i;

function isComplete(argument: string): boolean {
  if (!/^[a-z][a-z\d+.-]*:/i.test(argument) || NO_SCHEME.test(argument)) return false;
  const start = /^[^/]*\/*[^/?#]*/.exec(argument)?.[0] ?? '';
  if (refang(start) !== start) return false;
  // A broken link is explained as it is, unless it is a label before a link or was typed in full width.
  return canParse(argument) || !/<|[！-～]/.test(argument);
}

function isRelative(argument: string, page: string | undefined): boolean {
  if (/^(?:\.{1,2}(?:\/|$)|\/(?!\/)|[?#])/.test(argument)) return true;
  if (page === undefined || /^[^\p{L}\p{N}/_~%]|\s|:\/\/.*[>)]$/u.test(argument)) return false;
  return argument.startsWith('//') || !findLinks(/^[^/?#]*\/?/.exec(argument)?.[0] ?? '').length;
}

/** A complete or relative URL is taken as it is; anything else is read as pasted text. */
export function linksInArgument(given: string, page?: string): FoundLink[] {
  const argument = given.trim();
  if (!argument) return [];
  if (isComplete(argument) || isRelative(argument, page)) return [{ href: argument }];
  const links = findLinks(argument);
  // In a sentence `photos.zip` is a file, but here it was given as a link.
  return links.length || !/^[\w.-]+$/.test(argument) || !isRealHost(argument)
    ? links
    : [{ href: `https://${argument}` }];
}

/**
 * Whether an argument names a file, as those of `whereto *.eml` do. A file that is named after a site does not hide
 * that site, and with a page, `a.html` is a relative link. Neither holds for what follows `--file`.
 */
export function isFileArgument(argument: string, followsFile: boolean, page?: string): boolean {
  const format = declaredFormat({ name: argument });
  const hasLink = () => findLinks(argument).length > 0;
  if (!fs.existsSync(argument)) return format === 'mail' && page === undefined && !hasLink();
  if (fs.statSync(argument).isDirectory()) return false;
  if (followsFile || format === 'mail') return true;
  return page === undefined && (format !== undefined || !hasLink());
}
