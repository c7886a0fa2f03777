export interface Slip {
  kind: 'swapped' | 'doubled' | 'added' | 'undoubled' | 'dropped' | 'changed';
  /** Where the two names start to differ. */
  at: number;
}

/** The one edit that turns `name` into `written`, if one does. */
export function slipBetween(name: string, written: string): Slip | null {
  let at = 0;
  while (at < name.length && name[at] === written[at]) at++;
  const restMatches = (inName: number, inWritten: number) => name.slice(at + inName) === written.slice(at + inWritten);
  if (name === written) return null;
  if (restMatches(0, 1)) return { kind: written[at] === written[at - 1] ? 'doubled' : 'added', at };
  if (restMatches(1, 0)) return { kind: name[at] === name[at - 1] ? 'undoubled' : 'dropped', at };
  if (restMatches(1, 1)) return { kind: 'changed', at };
  const isSwap = name[at] === written[at + 1] && name[at + 1] === written[at] && restMatches(2, 2);
  return isSwap ? { kind: 'swapped', at } : null;
}
