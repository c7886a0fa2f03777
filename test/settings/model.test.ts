import fs from 'node:fs';
import { expect, test } from 'vitest';
import schema from '../../src/platform/settings/schema.json';
import { judge } from '../../src/rules/judge.ts';
import {
  combine,
  DEFAULTS,
  fitsLevel,
  LONGEST_DELAY,
  readPolicy,
  readValues,
  SHOW_CARD,
  toStored,
} from '../../src/settings/model.ts';

test('a bad value or entry costs only itself, and is named', () => {
  expect(
    readValues({ showCard: 'often', cardDelay: 0, guard: null, pausedSites: ['a.example', 7, 'a b!', 'intranet'] }),
  ).toEqual({
    values: { cardDelay: 0, pausedSites: ['a.example', 'intranet'] },
    faults: [
      { key: 'showCard', value: '"often"' },
      { key: 'guard', value: 'null' },
      { key: 'pausedSites', value: '7' },
      { key: 'pausedSites', value: '"a b!"' },
    ],
  });
});

test('storing drops defaults, and keeps what a later version wrote', () => {
  expect(toStored({ ...DEFAULTS, version: 2, guard: false, later: 1 })).toEqual({ version: 2, guard: false, later: 1 });
});

test('a policy overrides choices and adds to lists', () => {
  const user = { guard: false, cardDelay: 0, protectedSites: ['a.example'] };
  expect(combine(user, { guard: true, protectedSites: ['b.example'] })).toEqual({
    ...DEFAULTS,
    cardDelay: 0,
    protectedSites: ['b.example', 'a.example'],
  });
});

test('a policy can forbid the user’s own exemptions', () => {
  const user = { trustedHosts: ['a.example'], pausedSites: ['p.example'], protectedSites: ['bank.example'] };
  expect(combine(user, { allowExemptions: false, trustedHosts: ['b.example'] })).toMatchObject({
    trustedHosts: ['b.example'],
    pausedSites: [],
    protectedSites: ['bank.example'],
  });
});

test('where exemptions are forbidden, "My sites" still guard a site but excuse none', () => {
  const user = { protectedSites: ['maplebank.com', 'paypa1.com', 'lurnenwerk.org'] };
  const hosts = ['paypa1.com', 'lurnenwerk.org', 'map1ebank.com', 'maplebank.com', 'lumenwerk.org'];
  const warnedOf = (allowExemptions) => {
    const settings = combine(user, { allowExemptions, protectedSites: ['lumenwerk.org'] });
    return hosts.filter((host) => judge({ href: `https://${host}/` }, settings).verdict !== 'clear');
  };
  expect(warnedOf(true)).toEqual(['map1ebank.com']);
  expect(warnedOf(false)).toEqual(['paypa1.com', 'lurnenwerk.org', 'map1ebank.com']);
});

test.each([
  [DEFAULTS, ['standard']],
  [{ ...DEFAULTS, holdCautions: true }, ['strict']],
  [{ ...DEFAULTS, checkArrivals: false }, []],
  [{ guard: true }, ['standard', 'strict']],
])('the levels that values fit: %#', (values, levels) => {
  expect(['standard', 'strict'].filter((level) => fitsLevel(values, level))).toEqual(levels);
});

test.each(['allowExemptions', 'allowGoingOn', 'allowTypingAnyway', 'showWelcome'])('only a policy sets %s', (key) => {
  expect(readValues({ [key]: false }).values).toEqual({});
  expect(readPolicy({ [key]: 'False' })).toEqual({ values: { [key]: false }, faults: [] });
  expect(readPolicy({ [key]: 'no' })).toMatchObject({ values: {}, faults: [{ key }] });
});

test('the policy schema offers every setting', () => {
  expect(Object.keys(schema.properties)).toEqual(Object.keys(DEFAULTS));
  expect(schema.properties).toMatchObject({ showCard: { enum: SHOW_CARD }, cardDelay: { maximum: LONGEST_DELAY } });
});

test('the example policy sets every setting, without a fault', () => {
  const { policies } = JSON.parse(fs.readFileSync('docs/example-policy.json', 'utf8'));
  const { id } = JSON.parse(fs.readFileSync('manifest.json', 'utf8')).browser_specific_settings.gecko;
  const { values, faults } = readPolicy(policies['3rdparty'].Extensions[id]);
  expect([Object.keys(values).sort(), faults]).toEqual([Object.keys(DEFAULTS).sort(), []]);
});

test.each([readValues, readPolicy])('the help desk is one mail address, however it was copied: %#', (read) => {
  for (const helpDeskAddress of [' mailto:help@example.com', 'Help desk <help@example.com>', 'help＠example.com\n']) {
    expect(read({ helpDeskAddress })).toEqual({ values: { helpDeskAddress: 'help@example.com' }, faults: [] });
  }
  for (const helpDeskAddress of ['help', 'help@example.com?bcc=a@other.example', '<a@b.example>, <c@d.example>', 7]) {
    expect(read({ helpDeskAddress })).toEqual({
      values: {},
      faults: [expect.objectContaining({ key: 'helpDeskAddress' })],
    });
  }
});

test("a policy's help desk wins over the user's, unless it is empty", () => {
  const under = (helpDeskAddress) =>
    combine({ helpDeskAddress: 'jo@example.org' }, readPolicy({ helpDeskAddress }).values).helpDeskAddress;
  expect([under('help@example.com'), under('')]).toEqual(['help@example.com', 'jo@example.org']);
});

test('values written by hand as text are understood', () => {
  expect(readValues({ showCard: ' Ｎever ', cardDelay: '250', guard: 'False' })).toEqual({
    values: { showCard: 'never', cardDelay: 250, guard: false },
    faults: [],
  });
});
