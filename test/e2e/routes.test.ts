// Browsers decode base64 and bytes with their own code, and Node with a library's, so the unit tests do not cover them.
import { expect } from 'vitest';
import { mailgun, proofpoint3 } from '../core/unwrap/encoders.ts';
import { describeInBrowsers } from './harness/index.ts';
import { link, PAGE } from './samples.ts';

const LINKS = [
  [`https://email.brief.example/c/${mailgun('https://www.paypal.com.ein-server.de/')}`, 'ein-server.de', 'danger'],
  [`https://urldefense.com${proofpoint3('https://example.org/?q=grüße')}`, 'grüße', 'clear'],
  ['https://example.cz/?q=p%F8%EDklad', 'příklad', 'clear'],
];

describeInBrowsers('an encoded link', (it) => {
  it('is read as in Node', async ({ session }) => {
    const style = 'style="display:block;width:100px;margin-bottom:150px"';
    await session.open(PAGE, LINKS.map(([href], index) => link(href, `id="link${index}" ${style}`)).join(''));
    for (const [index, [, text, verdict]] of LINKS.entries()) {
      await session.hover(`#link${index}`);
      expect((await session.waitForCardText(text)).verdict).toBe(verdict);
    }
  });
});
