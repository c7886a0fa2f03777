// Shows the line that names the site at a field for a secret.
import type { PageCard } from '../platform/messages.ts';
import { type ShownCard, showCard } from './card.ts';

export const showLine = (card: PageCard, beside: Element): ShownCard => showCard(card, beside, { isAbove: true });
