import type { DisguisedProgram } from '../finding.ts';
import { fileOf, LONGEST_ENDING, programEnding, savedNames } from '../names/file-name.ts';
import { normaliseText } from '../names/letters.ts';
import type { AddressSubject } from './subject.ts';

const DOCUMENT = /\.(pdf|docx?|xlsx?|pptx?|od[ts]|rtf|txt|csv|jpe?g|png|gif|mp[34]|avi|mov|wav|html?|zip|rar)$/i;
/** `.js` and `.com` run too, but end too many honest names (`chart.png.js`) to count after any other ending. */
const SCRIPT_AFTER_OFFICE = /\.(?:pdf|docx?|xlsx?)[\s_]*\.(js|com)$/i;
const PADDING = /[\s_.\-\u2800\u3164\p{Cf}]/u;

/** What a browser adds to the name of a second download. */
const COPY_NUMBER = /[([]\d{1,3}[)\]]$/;
/** A longer text speaks of a file, and does not name the one that the link opens. */
const MOST_WORDS_ABOUT_FILE = 12;
/** Two endings with spaces between them. */
const LONGEST_PADDED_ENDING = 80;

/** The end of the name, without the spaces and dots that push the real ending out of view. */
function withoutPadding(name: string): string {
  let end = name.length;
  while (end > 0 && PADDING.test(name[end - 1] ?? '')) end--;
  return name.slice(Math.max(end - LONGEST_ENDING, 0), end);
}

const documentEnding = (name: string) =>
  DOCUMENT.exec(withoutPadding(withoutPadding(name).replace(COPY_NUMBER, '')))?.[1]?.toLowerCase();

/** The ending of the file that a text names, whatever stands around it: "Open invoice.pdf (120 KB)". */
function endingInText(text: string, realEnding: string): string | undefined {
  const seen = normaliseText(text).toLowerCase();
  if (seen.includes(`.${realEnding}`) || seen.split(' ').length > MOST_WORDS_ABOUT_FILE) return undefined;
  const words = seen.split(/[^a-z\d._-]+/);
  return words.map(documentEnding).findLast(Boolean);
}

const isArchive = (ending: string | undefined) => /^(?:zip|rar|html?)$/.test(ending ?? '');

function disguiseOf(name: string, { address, text }: AddressSubject): DisguisedProgram | null {
  const ending =
    programEnding(name) ?? SCRIPT_AFTER_OFFICE.exec(name.slice(-LONGEST_PADDED_ENDING))?.[1]?.toLowerCase();
  if (!ending) return null;
  const file = fileOf(address);
  const isRenamed = name !== file.name;
  const dot =
    name.slice(-LONGEST_ENDING).toLowerCase().lastIndexOf(`.${ending}`) + Math.max(name.length - LONGEST_ENDING, 0);
  // `/scripts/report.exe?id=1` runs on the server and answers with a document, so its text may well name one.
  const label = /^\/(?:cgi|scripts\/)/i.test(address.path) && address.query.length ? undefined : text;
  const promises = [isRenamed ? documentEnding(file.name) : undefined, label && endingInText(label, ending)];
  const shown = documentEnding(name.slice(0, dot)) ?? promises.find((one) => one && !isArchive(one));
  if (!shown) return null;
  const marks = isRenamed ? [] : [{ part: 'path' as const, start: file.start + dot, end: file.start + name.length }];
  return { id: 'disguised-program', shown, ending, reference: null, marks };
}

/** `invoice.pdf.exe`: only the last ending says what a file is, and Windows hides that one. */
export function disguisedProgram(subject: AddressSubject): DisguisedProgram | null {
  const { address, download, page } = subject;
  const { path } = address;
  const mayRun =
    /[%;]/.test(path) || /\.(?:js|com)$/i.test(path.slice(-'.com'.length)) || programEnding(path) !== undefined;
  if (!download && !mayRun) return null;
  const found = savedNames(address, download, page).map((name) => disguiseOf(name, subject));
  return found.find(Boolean) ?? null;
}
