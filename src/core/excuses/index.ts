// Finds the excuse that leaves the least of a claim. Every exception to a warning is a row in this folder.
import type { Evidence, FoundClaim } from '../claims/evidence.ts';
import type { Severity } from '../finding.ts';
import { milder } from '../severity.ts';
import { costsNothing } from '../sites/owner.ts';
import { BAIT_EXCUSES, EMBEDDED_ADDRESS_EXCUSES, EMBEDDED_NAME_EXCUSES, USER_NAME_EXCUSES } from './addresses.ts';
import { ARRANGEMENTS, type Case } from './arrangements.ts';
import type { Excuse, ExcuseRow } from './excuse.ts';
import { FOREIGN_LETTER_EXCUSES, RESEMBLANCE_EXCUSES } from './likenesses.ts';
import { PLACE_EXCUSES } from './places.ts';
import { isInsistent, SIGN_EXCUSES } from './signs.ts';
import { ASKED_NAME_EXCUSES, MAIL_ADDRESS_EXCUSES, SPELT_ADDRESS_EXCUSES } from './texts.ts';

type Kinds = Required<Evidence>;

/** The rows for each kind of evidence. */
export const BY_EVIDENCE: { [Kind in keyof Kinds]: ExcuseRow<Kinds[Kind]>[] } = {
  resemblance: RESEMBLANCE_EXCUSES,
  foreignLetters: FOREIGN_LETTER_EXCUSES,
  embeddedName: EMBEDDED_NAME_EXCUSES,
  embeddedAddress: EMBEDDED_ADDRESS_EXCUSES,
  baitedName: BAIT_EXCUSES,
  userName: USER_NAME_EXCUSES,
  speltAddress: SPELT_ADDRESS_EXCUSES,
  mailAddress: MAIL_ADDRESS_EXCUSES,
  askedName: ASKED_NAME_EXCUSES,
  signedName: SIGN_EXCUSES,
};

/** The rows that look at the address and its owner. */
export const BY_ADDRESS = [...ARRANGEMENTS, ...PLACE_EXCUSES];

/** Whether it leaves nothing of any claim, whatever the address. */
export const isDecisive = ({ effect, isCopyable }: Excuse) => !effect && !isCopyable;

function applying<Kind extends keyof Kinds>(kind: Kind, evidence: Partial<Kinds>): Excuse[] {
  const subject: Kinds[Kind] | undefined = evidence[kind];
  const rows: ExcuseRow<Kinds[Kind]>[] = BY_EVIDENCE[kind];
  return subject ? rows.filter((row) => row.applies(subject)) : [];
}

/** The excuses that follow from how the claim is written, whoever owns the address. */
export const excusesIn = ({ evidence = {} }: FoundClaim): Excuse[] =>
  (Object.keys(evidence) as (keyof Kinds)[]).flatMap((kind) => applying(kind, evidence));

function whatIsLeft({ effect }: Excuse, { isHint, evidence }: FoundClaim, severity: Severity): Severity | null {
  if (effect === 'topic') return 'note';
  const isPlain = !isHint || (evidence?.signedName !== undefined && isInsistent(evidence.signedName));
  return effect === 'weak' && isPlain ? milder(severity, 'caution') : null;
}

/** Of the claim's own excuses (`found`) and the honest arrangements, the first that lowers its severity the most. */
export function bestExcuse(subject: Case, found: Excuse[], severity: Severity) {
  const { claim, scene } = subject;
  const isCheap = costsNothing(scene.address);
  let best: { excuse: Excuse | null; severity: Severity | null } = { excuse: null, severity };
  for (const excuse of [...found, ...BY_ADDRESS.filter((row) => row.applies(subject))]) {
    if (isCheap && (excuse.isCopyable || excuse.effect === 'weak')) continue;
    const left = milder(best.severity, whatIsLeft(excuse, claim, severity));
    if (left !== best.severity) best = { excuse, severity: left };
  }
  return best;
}
