import { ORGANISATIONS } from '../../../src/core/sites/organisations/index.ts';

/** Every listed domain, read from the list itself and not through the product's index. */
export const LISTED_DOMAINS = ORGANISATIONS.join('')
  .replaceAll('~', '')
  .trim()
  .split(/\s+(?![.\s])/)
  .flatMap((group) => group.split(' ').map((entry) => (entry.startsWith('.') ? group.split('.')[0] + entry : entry)));
