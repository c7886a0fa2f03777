// Claim and owner for callers outside the core, such as the judging of a message's sender.
import type { Party } from './claim.ts';
import { isNamesake, owns, runsHost } from './claims/standing.ts';
import { isUnmistakable } from './sites/brands.ts';
import type { Location } from './sites/owner.ts';
import { indexProtected } from './sites/protected.ts';
import { displayedDomain, isWellKnown, referencesFor } from './sites/references.ts';
import { readLabel } from './sites/signs.ts';

/** An organisation that a text names. */
export interface NamedOrganisation {
  /** The name as the text writes it. */
  written: string;
  /** Its main site, in Unicode, to send the user to. */
  site: string;
  /** Several organisations can bear one name. */
  parties: readonly Party[];
  /** Whether it is in the first tier or one of the user's sites, and not only in the list of businesses. */
  isWellKnown: boolean;
  /** False if the name is also an ordinary word or a person's name: "Orange", "Hilton". */
  isUnmistakable: boolean;
  /** Whether it is named as the way to do something: "via Docusign", "Pay with PayPal". */
  isMethod: boolean;
}

export interface Naming {
  organisations: NamedOrganisation[];
  /** How many words are neither names nor what any service writes beside its name, such as "Support" or "Team". */
  otherWords: number;
}

/** Reads a name or a clause of up to 120 characters. A longer text is prose, and names nobody. */
export function organisationsIn(text: string, protect?: readonly string[]): Naming {
  const { names, otherWords } = readLabel(text, referencesFor(indexProtected(protect), null));
  const organisations = names.flatMap(({ written, owners, isMethod }): NamedOrganisation[] => {
    const [first] = owners;
    if (!first) return [];
    const fame = { isWellKnown: owners.some(isWellKnown), isUnmistakable: owners.some(isUnmistakable) };
    return [{ written, site: displayedDomain(first), parties: owners, isMethod, ...fame }];
  });
  return { organisations, otherWords };
}

/**
 * What an address is to the organisation. `namesake`: it bears the name under an established suffix, so it is likely
 * the organisation's. `hosted`: the organisation runs the host, but anyone can publish there. For a mail address, pass
 * its host with `isMailbox`.
 */
export function ownershipBy(
  { parties }: Pick<NamedOrganisation, 'parties'>,
  address: Location,
): 'own' | 'namesake' | 'hosted' | 'foreign' {
  if (parties.some((party) => owns(party, address))) return 'own';
  if (parties.some((party) => isNamesake(party, address, true))) return 'namesake';
  return parties.some((party) => runsHost(party, address)) ? 'hosted' : 'foreign';
}
