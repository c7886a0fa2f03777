import fs from 'node:fs';
import { build } from 'esbuild';
import { expect } from 'vitest';
import { describeInBrowsers } from './harness/index.ts';
import { PAGE } from './samples.ts';

/** The manual's example, bundled with the built package as an app would do it. */
async function bundleExample() {
  const [, contents] = /```js\n(.*?)```/s.exec(fs.readFileSync('docs/library.md', 'utf8'));
  const stdin = { contents, resolveDir: process.cwd() };
  const { outputFiles } = await build({ stdin, bundle: true, globalName: 'example', write: false });
  return outputFiles[0].text;
}

describeInBrowsers('the manual’s example of a chat app', (it) => {
  it('warns above a false message, and makes only the other links clickable', async ({ session }) => {
    const page = await session.open(PAGE, '<main></main>');
    await page.addScriptTag({ content: await bundleExample() });
    const render = (body) =>
      page.evaluate((text) => {
        const view = example.renderMessage(text, 'Unknown');
        return {
          warning: view.querySelector('[role=alert] strong')?.textContent ?? null,
          links: [...view.querySelectorAll('a')].map((link) => link.href),
          text: view.textContent.slice(view.querySelector('aside')?.textContent.length),
        };
      }, body);

    const scam = 'Lloyds Bank: a new payee was added. Not you? https://cancel-payee.example';
    expect(await render(scam)).toEqual({
      warning: 'Caution: This says it is from Lloyds Bank, but its link goes to cancel-payee.example.',
      links: [],
      text: scam,
    });
    const tracked = await render('[Sign in to PayPal](https://u1.ct.sendgrid.net/ls/click?upn=a)');
    expect(tracked).toMatchObject({ warning: expect.stringMatching(/^Caution/), links: [] });
    const honest = 'The [menu](https://example.net/menu) is <b>new</b>';
    expect(await render(honest)).toEqual({ warning: null, links: ['https://example.net/menu'], text: honest });
  });
});
