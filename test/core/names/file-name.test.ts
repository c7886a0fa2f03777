import { expect, test } from 'vitest';
import { isFileName, mayBeFileName } from '../../../src/core/names/file-name.ts';

test.each([
  ['README.md', true, true],
  ['photos.ZIP', true, true],
  ['Makefile.am', false, true],
  ['abc.com.py', false, false],
  ['example.de', false, false],
])('%s is a file: %s; may be one: %s', (name, is, mayBe) => {
  expect([isFileName(name), mayBeFileName(name)]).toEqual([is, mayBe]);
});
