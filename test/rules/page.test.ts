import { expect, test } from 'vitest';
import { mayGoOn } from '../../src/rules/page.ts';
import { DEFAULTS } from '../../src/settings/model.ts';

test.each([
  [{}, ['caution stop', 'caution question', 'danger stop', 'danger question']],
  [{ allowGoingOn: false }, ['caution stop', 'caution question']],
  [{ allowTypingAnyway: false }, ['caution stop', 'danger stop']],
  [{ allowGoingOn: false, allowTypingAnyway: false }, ['caution stop']],
])('the warnings with a way on under the policy %j', (policy, open) => {
  const warnings = ['caution', 'danger'].flatMap((verdict) => ['stop', 'question'].map((kind) => [verdict, kind]));
  const allowed = warnings.filter(([verdict, kind]) => mayGoOn({ verdict }, { ...DEFAULTS, ...policy }, kind));
  expect(allowed.map((warning) => warning.join(' '))).toEqual(open);
});
