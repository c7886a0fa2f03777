// Whether a link gets a card.
import type { Settings } from '../settings/model.ts';

/** What a card depends on. */
export interface CardFacts {
  isWarning: boolean;
  staysOnSite: boolean;
  /** Whether the click may open one of several addresses. */
  isAmbiguous: boolean;
  /** By a long press. */
  isAskedFor: boolean;
}

export function wantsCard(
  { isWarning, staysOnSite, isAmbiguous, isAskedFor }: CardFacts,
  { showCard }: Settings,
): boolean {
  if (showCard === 'never') return false;
  if (isWarning) return true;
  // A neutral card could name the wrong one.
  if (isAmbiguous) return false;
  return isAskedFor || showCard === 'all' || (showCard === 'leaving' && !staysOnSite);
}
