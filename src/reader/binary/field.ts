// A field is an instruction in the text of a Word or RTF document, such as `HYPERLINK "https://example.org/" \l "top"`.
import type { Piece } from './piece.ts';

/** Fields whose first argument is an address, to open on a click or to fetch. */
const LINKING = /^(?:HYPERLINK|INCLUDEPICTURE|INCLUDETEXT|INCLUDE|IMPORT)$/;
/** Word's fields that only work out text from the document itself. That text is stored, and read like any other. */
const SELF_CONTAINED = new Set(
  `= ADDIN ADDRESSBLOCK ADVANCE ASK AUTHOR AUTONUM AUTONUMLGL AUTONUMOUT AUTOTEXT AUTOTEXTLIST BIBLIOGRAPHY CITATION COMMENTS
  COMPARE CREATEDATE DATE DOCPROPERTY DOCVARIABLE EDITTIME EMBED EQ FILENAME FILESIZE FILLIN FORMCHECKBOX FORMDROPDOWN
  FORMTEXT GOTOBUTTON GREETINGLINE IF INDEX INFO KEYWORDS LASTSAVEDBY LISTNUM MACROBUTTON MERGEFIELD MERGEREC MERGESEQ NEXT
  NEXTIF NOTEREF NUMCHARS NUMPAGES NUMWORDS PAGE PAGEREF PRINTDATE PRIVATE QUOTE REF REVNUM SAVEDATE SECTION SECTIONPAGES SEQ
  SET SHAPE SKIPIF STYLEREF SUBJECT SYMBOL TA TC TEMPLATE TIME TITLE TOA TOC USERADDRESS USERINITIALS USERNAME XE`.split(
    /\s+/,
  ),
);
/** Stands in an instruction for a field inside it, whose result Word works out anew. */
export const INNER_FIELD = '\uFFFC';

function parse(instruction: string): { name: string; argument: string; fragment: string } {
  const [, name = '', rest = ''] = /^\s*(=|[^\s"\\]*)(.*)/s.exec(instruction) ?? [];
  let argument = '';
  let fragment = '';
  // These switches take a value: a bookmark, a tooltip, a window, and formats.
  for (const [, flag, quoted, bare] of rest.matchAll(/(?:\\([lot*@#])\s*)?(?:"([^"]*)"?|\\[a-z]\b|(\S+))/gi)) {
    const value = (quoted ?? bare ?? '').replaceAll('\\\\', '\\');
    if (flag === 'l') fragment = `#${value}`;
    else if (!flag) argument ||= value;
  }
  return { name: name.toUpperCase(), argument, fragment };
}

/** The address that a field links its text to. Null if it is no link, or one within the document. */
export function fieldTarget(instruction: string): string | null {
  const { name, argument, fragment } = parse(instruction);
  return LINKING.test(name) && argument && !argument.includes(INNER_FIELD) ? argument + fragment : null;
}

/** What there is to say of a field that has no target. */
export function readOtherField(instruction: string): Piece[] {
  const { name, argument } = parse(instruction);
  const isComputed = (name + argument).includes(INNER_FIELD);
  // A name alone repeats the bookmark of that name.
  if (SELF_CONTAINED.has(name) || !(argument || isComputed)) return [];
  const text = instruction.replaceAll(INNER_FIELD, ' ').replaceAll('"', '\n');
  if (isComputed) return [{ text }, { skipped: 'formulas' }];
  return name === 'DISPLAYBARCODE' ? [{ codes: [argument] }] : [{ text }, { skipped: 'unknown-part' }];
}
