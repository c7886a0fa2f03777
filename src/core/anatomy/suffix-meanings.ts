export type Purpose = 'company' | 'school' | 'government' | 'military' | 'organisation' | 'network' | 'person';

/** Whom a label is meant for, as a top-level domain (`edu`) or under a country's (`ac.jp`). */
export const PURPOSES: [Purpose, labels: string][] = [
  ['company', 'com co biz ltd plc firm'],
  ['school', 'edu ac ed sch k12'],
  ['government', 'gov go gob gouv govt gv lg gub gc nhs police'],
  ['military', 'mil mod'],
  ['organisation', 'org or gr asso ngo'],
  ['network', 'net ne ad'],
  ['person', 'name me nom idv'],
];

/** Country domains that are not the country's two-letter code. */
export const COUNTRIES: [region: string, domains: string][] = [
  ['GB', 'uk'],
  ['RU', 'рф'],
  ['UA', 'укр'],
  ['BY', 'бел'],
  ['BG', 'бг'],
  ['RS', 'срб'],
  ['MK', 'мкд'],
  ['KZ', 'қаз'],
  ['MN', 'мон'],
  ['GR', 'ελ'],
  ['EU', 'ευ ею'],
  ['CN', '中国 中國'],
  ['TW', '台湾 台灣'],
  ['HK', '香港'],
  ['SG', '新加坡'],
  ['KR', '한국'],
  ['TH', 'ไทย'],
  ['IN', 'भारत'],
  ['IL', 'ישראל'],
  ['EG', 'مصر'],
  ['SA', 'السعودية'],
  ['AE', 'امارات'],
  ['IR', 'ایران'],
];

/** Names that the public DNS never answers for. */
export const SPECIAL_USE: [use: 'local' | 'reserved' | 'onion', names: string][] = [
  ['local', 'local internal lan home.arpa localdomain'],
  ['reserved', 'example test invalid'],
  ['onion', 'onion'],
];
