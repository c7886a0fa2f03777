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
  // A link that cannot be parsed is still reported as given, except `Label: <link>` and one typed in full width.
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
  if (page === undefined && argument.startsWith('\\\\')) return [{ href: `file:${argument}` }];
  if (isComplete(argument) || isRelative(argument, page)) return [{ href: argument }];
  const links = findLinks(argument);
  // In a sentence `photos.zip` is a file, but here it was given as a link.
  return links.length || !/^[\w.-]+$/.test(argument) || !isRealHost(argument)
    ? links
    : [{ href: `https://${argument}` }];
}

const PATH_START = /^(?:(?:\.{1,2}|~)?[/\\](?![/\\])|[a-z]:[/\\])/i;
const FILE_ENDING = /\.(?:[a-z][a-z\d]{1,4}|7z)$/i;

interface Circumstances {
  /** It follows a file, or --by-message is given. */
  expectsFiles: boolean;
  page: string | undefined;
}

/** A file that is named after a site must not hide that site, and with a page, `a.html` is a relative link. */
function isMeantAsFile(name: string, { expectsFiles, page }: Circumstances): boolean {
  const format = declaredFormat({ name });
  if (format === 'mail' || (expectsFiles && page === undefined)) return true;
  if (page !== undefined) return expectsFiles && !fs.statSync(name).isDirectory();
  const [first] = findLinks(name, { offsets: true });
  return format !== undefined || first?.start !== 0 || /\s/.test(name);
}

/** A mistyped path or a pattern that matched nothing must not be checked as a link, and pass. */
function isMissingFile(name: string, { expectsFiles, page }: Circumstances): boolean {
  if (page !== undefined) return false;
  if (PATH_START.test(name)) return expectsFiles || FILE_ENDING.test(name) || name.includes('*');
  if (isComplete(name)) return false;
  const afterLinks = name.slice(findLinks(name, { offsets: true }).at(-1)?.end ?? 0);
  // Alone, `example.zip` is a site.
  const isSite = !expectsFiles && /^[\w.-]+$/.test(name) && isRealHost(name);
  return !isSite && (FILE_ENDING.test(afterLinks) || /^[^\s:]*\*\S*$/.test(afterLinks));
}

/** Whether an argument names a file or a folder, as those of `whereto *.eml` do, and is no link. */
export const isFileArgument = (argument: string, circumstances: Circumstances): boolean =>
  (fs.existsSync(argument) ? isMeantAsFile : isMissingFile)(argument, circumstances);
