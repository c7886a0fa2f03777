import { expect, test } from 'vitest';
import { readShare } from '../../src/web/share.ts';

function share(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  return readShare(form);
}

const LINK = 'https://shop.example/';

test.each([
  [{ text: `Look: ${LINK}` }, `Look: ${LINK}`],
  [{ url: LINK }, LINK],
  [{ title: 'Your bank', text: 'Sign in', url: LINK }, `Your bank\nSign in\n${LINK}`],
  [{ title: 'Look', text: `Look: ${LINK}`, url: LINK }, `Look: ${LINK}`],
])('the share %j is one text, with each part once', (fields, text) => {
  expect(share(fields)).toEqual({ text });
});

test('a file’s caption is checked too, but a title alone is not', async () => {
  const files = new File(['picture'], 'code.png');
  expect(share({ title: 'code.png', files }).files).toHaveLength(1);
  const [picture, caption] = share({ text: LINK, files }).files;
  expect([picture.name, await caption.text()]).toEqual(['code.png', LINK]);
});
