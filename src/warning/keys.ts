// Keys that were meant for a sign-in form must not answer a warning that has come in front of it.

/** Longer than the gap between two keys of someone who is typing. */
export const TYPING_PAUSE_MS = 700;

/** All that is known of a key. Which character it was is not. */
export type KeyKind = 'text' | 'tab' | 'press' | 'right' | 'other';

export interface Key {
  kind: KeyKind;
  at: number;
  isRepeat: boolean;
  /** Whether the button that goes on has the focus. */
  isOnWayOn: boolean;
}

export interface Typing {
  typedAt: number;
  /** Whether the last key was the right arrow, pressed on the button that goes on. */
  isArmed: boolean;
}

export function kindOf({ key, ctrlKey, metaKey }: Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey'>): KeyKind {
  if (key === 'Enter' || key === ' ') return 'press';
  if (ctrlKey || metaKey) return 'other';
  if (key === 'Tab') return 'tab';
  if (key === 'ArrowRight') return 'right';
  return /^(?:.|Backspace|Dead|Process)$/u.test(key) ? 'text' : 'other';
}

/**
 * Whether a key takes effect. Tab, Enter and Space wait until the typing has paused. No pause tells a slow typist from
 * someone who has read the warning, so going on also takes a key that no sign-in has: the right arrow, just before.
 */
export function decideKey(before: Typing, key: Key): { typing: Typing; counts: boolean } {
  const { kind, at, isRepeat, isOnWayOn } = key;
  if (kind === 'right' || kind === 'other') {
    return { typing: { ...before, isArmed: kind === 'right' && isOnWayOn }, counts: true };
  }
  // Characters are dropped too, or Firefox would show a password in its quick find.
  if (kind === 'text' || isRepeat || at - before.typedAt < TYPING_PAUSE_MS) {
    return { typing: { typedAt: at, isArmed: false }, counts: false };
  }
  return { typing: { ...before, isArmed: false }, counts: kind === 'tab' || !isOnWayOn || before.isArmed };
}
