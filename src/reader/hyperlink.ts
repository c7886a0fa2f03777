// Works out the address in a spreadsheet's `HYPERLINK` formula.

const TERM = String.raw`"(?:[^"]|""){0,9999}"|\$?[A-Z]{1,3}\$?\d{1,7}`;
const SUM = String.raw`(?:${TERM})(?:\s*&\s*(?:${TERM})){0,99}`;
const CALL = String.raw`HYPERLINK\(\s*(?:(?<target>${SUM})\s*(?:[,;]\s*(?:(?<label>${SUM})\s*\))?|\)))?`;

/** Each `HYPERLINK` in a formula. Its groups are unset for an argument that is more than texts and cells joined by `&`. */
export const HYPERLINK_CALL = new RegExp(CALL, 'gi');

/** The text that such an argument gives. Undefined if it needs a cell that `valueAt` does not know. */
export function evaluate(argument: string | undefined, valueAt?: (cell: string) => string | undefined) {
  const terms = argument?.match(new RegExp(TERM, 'gi'));
  const values = terms?.map((term) =>
    term.startsWith('"') ? term.slice(1, -1).replaceAll('""', '"') : valueAt?.(term.replaceAll('$', '').toUpperCase()),
  );
  return values?.includes(undefined) ? undefined : values?.join('');
}
