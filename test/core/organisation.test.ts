import { expect, test } from 'vitest';
import { organisationsIn, ownershipBy } from '../../src/core/organisation.ts';
import { hostOf } from '../../src/core/sites/owner.ts';

test.for([
  ['Microsoft 365 Support', { site: 'microsoft365.com', isUnmistakable: true, isMethod: false }, 0],
  ['三井住友カード', { site: 'smbc.co.jp', isWellKnown: true }, 0],
  ['Booking.com', { site: 'booking.com', written: 'Booking.com' }, 0],
  ['Paris Hilton', { site: 'hilton.com', isUnmistakable: false }, 1],
  ['Anna Weberling via Docusign', { site: 'docusign.com', isMethod: true }, 2],
  ['Maple Bank', { site: 'maplebank.com', isWellKnown: true }, 0],
])('%s names one organisation', ([text, organisation, otherWords]) => {
  expect(organisationsIn(text, ['maplebank.com'])).toMatchObject({ organisations: [organisation], otherWords });
});

test.for([
  ['accounts.google.com', false, 'own'],
  ['youtube.com', true, 'own'],
  ['google.lu', false, 'own'],
  ['google.mk', false, 'namesake'],
  ['sites.google.com', false, 'hosted'],
  ['gmail.com', true, 'hosted'],
  ['google.top', false, 'foreign'],
])('%s is to Google', ([host, isMailbox, ownership]) => {
  const [google] = organisationsIn('Google').organisations;
  expect(ownershipBy(google, { ...hostOf(host), isMailbox })).toBe(ownership);
});
