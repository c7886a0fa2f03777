import type { DisguisedProgram } from '../finding.ts';
import { fileOf, programEnding } from '../names/file-name.ts';
import type { AddressSubject } from './subject.ts';

const DOCUMENT = /\.(pdf|docx?|xlsx?|pptx?|od[ts]|rtf|txt|csv|jpe?g|png|gif|mp[34]|avi|mov|wav|html?|zip|rar)$/i;
/** `.js` and `.com` run too, but end too many honest names (`chart.png.js`) to count after any other ending. */
const SCRIPT_AFTER_OFFICE = /\.(?:pdf|docx?|xlsx?)[\s_]*\.(js|com)$/i;
const PADDING = /[\s_.\-\u2800\u3164\p{Cf}]/u;

function documentEnding(name: string): string | undefined {
  let end = name.length;
  while (end > 0 && PADDING.test(name[end - 1] ?? '')) end--;
  return DOCUMENT.exec(name.slice(Math.max(end - 6, 0), end))?.[1]?.toLowerCase();
}

const isArchive = (ending: string | undefined) => /^(?:zip|rar|html?)$/.test(ending ?? '');

/** `invoice.pdf.exe`: only the last ending says what a file is, and Windows hides that one. */
export function disguisedProgram({ address, download, text }: AddressSubject): DisguisedProgram | null {
  if (!download && !/[.%][^/]{1,30}$/.test(address.path.slice(-32)) && !address.path.includes(';')) return null;
  const file = fileOf(address);
  const name = download || (address.host ? file.name : '');
  const ending = programEnding(name) ?? SCRIPT_AFTER_OFFICE.exec(name.slice(-80))?.[1]?.toLowerCase();
  if (!ending) return null;
  const dot = name.slice(-24).toLowerCase().lastIndexOf(`.${ending}`) + Math.max(name.length - 24, 0);
  const inName = documentEnding(name.slice(0, dot));
  // On old Windows servers a program of this kind runs there, and sends a document.
  const label = /^\/(?:cgi|scripts\/)/i.test(address.path) && address.query.length ? undefined : text;
  const promised = [download && documentEnding(file.name), label && documentEnding(label)].find(
    (one) => one && !isArchive(one),
  );
  const shown = inName ?? promised;
  if (!shown) return null;
  const marks = download ? [] : [{ part: 'path' as const, start: file.start + dot, end: file.start + name.length }];
  return { id: 'disguised-program', shown, ending, reference: null, marks };
}
