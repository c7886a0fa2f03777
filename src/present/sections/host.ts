import type { MessageKey } from '../../_locales/keys.ts';
import type { DomainFacts } from '../../core/anatomy/host.ts';
import type { HopAnatomy } from '../../core/anatomy/index.ts';
import type { Purpose } from '../../core/anatomy/suffix-meanings.ts';
import type { Reach } from '../../core/url/network.ts';
import { goesToHost } from '../headline.ts';
import { siteName } from '../host.ts';
import { type Phrase, say, type Translate } from '../phrase.ts';
import { code, cutStart, unmaskedCode } from '../visible.ts';
import { type DetailRow, LONGEST_VALUE, row, type Section, section } from './row.ts';

const PURPOSES: Record<Purpose, MessageKey> = {
  company: 'purposeCompany',
  school: 'purposeSchool',
  government: 'purposeGovernment',
  military: 'purposeMilitary',
  organisation: 'purposeOrganisation',
  network: 'purposeNetwork',
  person: 'purposePerson',
};

const USES: Record<DomainFacts['use'], MessageKey> = {
  country: 'topLevelCountry',
  generic: 'topLevelGeneric',
  unknown: 'topLevelUnknown',
  local: 'topLevelLocal',
  reserved: 'topLevelReserved',
  onion: 'topLevelOnion',
};

const REACHES: Record<Reach, MessageKey> = {
  'this-computer': 'reachThisComputer',
  private: 'reachPrivate',
  public: 'reachPublic',
};

const hostRow = (t: Translate, label: MessageKey, name: string, ...notes: Phrase[]): DetailRow => ({
  ...row(t, label, name, ...notes),
  value: [unmaskedCode(cutStart(name, LONGEST_VALUE), LONGEST_VALUE)],
  secret: undefined,
});

function suffixRows(t: Translate, { secondLevel, topLevel, use, country, purpose }: DomainFacts): DetailRow[] {
  const countryName = country && new Intl.DisplayNames(t('languageTag'), { type: 'region' }).of(country);
  const meaning = say(t, USES[use], { country: countryName ?? '' });
  const top = row(t, 'partTopLevel', `.${topLevel}`, meaning, ...(purpose ? [say(t, PURPOSES[purpose])] : []));
  if (!secondLevel) return [top];
  const second = say(t, secondLevel.purpose ? PURPOSES[secondLevel.purpose] : 'suffixShared');
  return [row(t, 'partSuffix', `.${secondLevel.suffix}`, second), top];
}

function hostRows(t: Translate, { address, host }: HopAnatomy, shownHost: string): DetailRow[] {
  if (!host) return [];
  const labels = shownHost.split('.');
  const siteLength = address.site?.split('.').length ?? 1;
  const shownSite = labels.slice(-siteLength).join('.');
  const subdomain = labels.slice(0, -siteLength).join('.');
  if (!goesToHost(address)) return [hostRow(t, 'partHost', address.host ?? '', say(t, 'hostOfProgram'))];
  const site = (label: MessageKey, ...notes: Phrase[]) => ({
    ...row(t, label, shownSite, ...notes),
    value: [siteName(shownSite)],
    secret: undefined,
  });
  const spellings =
    address.hostKey === address.hostUnicode
      ? []
      : [
          hostRow(t, 'partUnicode', address.hostUnicode ?? '', say(t, 'unicodeMeaning')),
          hostRow(t, 'partAscii', address.hostKey ?? '', say(t, 'asciiMeaning')),
        ];
  switch (host.kind) {
    case 'ipv4':
    case 'ipv6':
      return [site(host.kind === 'ipv4' ? 'partIpv4' : 'partIpv6', say(t, REACHES[host.reach]))];
    case 'localhost':
      return [hostRow(t, 'partHost', address.hostUnicode ?? '', say(t, 'reachThisComputer'))];
    case 'bare':
      return [site('partHost', say(t, 'hostBare')), ...spellings];
    case 'domain': {
      const { landlord } = host;
      const owner = landlord
        ? say(t, 'siteTenant', { landlord: code(landlord) })
        : say(t, address.isOpenHost ? 'siteOpen' : 'siteMeaning');
      const subdomains = subdomain ? [hostRow(t, 'partSubdomain', subdomain, say(t, 'subdomainMeaning'))] : [];
      return [site('partSite', owner), ...subdomains, ...suffixRows(t, host), ...spellings];
    }
  }
}

/** `shownHost` is the host as every view spells it. */
export const hostSection = (t: Translate, hop: HopAnatomy, shownHost: string): Section =>
  section(t, 'host', 'partHost', hostRows(t, hop, shownHost));

export function portSection(t: Translate, { address: { port, defaultPort, scheme } }: HopAnatomy): Section {
  const key = port === defaultPort ? 'portDefault' : defaultPort ? 'portUnusual' : 'portWritten';
  const meaning = say(t, key, { scheme: code(scheme, 40), usual: defaultPort ?? '' });
  return section(t, 'port', 'partPort', port === null ? [] : [row(t, 'partPort', `${port}`, meaning)]);
}
