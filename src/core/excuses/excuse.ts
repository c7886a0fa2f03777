/** A reason why a claim that is not known to be true may still be honest. */
export interface Excuse {
  /** As `whereto --why` prints it. */
  name: string;
  reason: string;
  /**
   * What is left of the claim: by default nothing. A `weak` excuse clears a hint, but leaves a caution of a claim that
   * is made plainly. A `topic` leaves a note.
   */
  effect?: 'weak' | 'topic';
  /** Set if anyone can arrange it. Then it never counts on an address that costs nothing. Weak excuses all are so. */
  isCopyable?: true;
}

export interface ExcuseRow<Subject> extends Excuse {
  applies(subject: Subject): boolean;
}
