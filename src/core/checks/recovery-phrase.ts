import type { FoundClaim } from '../claims/evidence.ts';
import type { PageSubject } from './subject.ts';

/** Whoever has a wallet's recovery phrase has its money, and wallets ask for it in their apps, seldom on a web page. */
export function recoveryPhrase({ asking }: PageSubject): FoundClaim[] {
  if (asking.secret !== 'phrase') return [];
  const observation = { id: 'recovery-phrase' as const, reference: null, marks: [] };
  return [{ parties: [], place: 'page', form: 'misplaced', isHint: true, observation }];
}
