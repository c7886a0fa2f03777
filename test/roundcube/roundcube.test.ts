// `npm run test:roundcube`: reads a message in real webmail, served by Dovecot and Roundcube on loopback.
import { afterAll, beforeAll, expect } from 'vitest';
import { describeInBrowsers, until } from '../e2e/harness/index.ts';
import { DECEPTIVE, DECEPTIVE_HEADLINE, HONEST, link, reachedDeceptive } from '../e2e/samples.ts';
import { follow, waitForQuestion } from '../e2e/tab.ts';
import { startDovecot } from '../mail-server/dovecot.ts';
import { htmlMail } from '../mail-server/mail.ts';
import { startRoundcube } from './roundcube.ts';

const WEBMAIL = 'https://webmail.example';
const FILLER = '<p>A line that makes the message tall.</p>'.repeat(60);
const MESSAGE = htmlMail({
  from: 'Parcel service <news@sender.example>',
  html: `<p>${link(HONEST, '', 'Visit the shop')}</p>${FILLER}<p>${link(DECEPTIVE, '', 'Track it')}</p>${FILLER}`,
});
const linkTo = (href) => `#messagebody a[href="${href}"]`;

let dovecot;
let roundcube;
beforeAll(async () => {
  dovecot = await startDovecot(MESSAGE);
  roundcube = await startRoundcube(dovecot.account.port);
});
afterAll(async () => {
  await roundcube?.close();
  await dovecot?.close();
});

/** Gives the subject of the message in the inbox. */
async function signIn(page) {
  await page.type('#rcmloginuser', dovecot.account.user);
  await page.type('#rcmloginpwd', dovecot.account.password);
  await Promise.all([page.waitForNavigation(), page.click('#rcmloginsubmit')]);
  return until(() => page.$('#messagelist tr.message span.subject'), { what: 'the inbox' });
}

/** Signs in, and gives the preview frame that shows the message. */
async function openMessage(session) {
  session.serveOrigin(WEBMAIL, roundcube.respond);
  await (await signIn(await session.open(WEBMAIL))).click();
  const frame = await session.frame('#messagecontframe');
  await until(
    () => frame.evaluate(() => document.querySelector('#messagebody') && document.readyState === 'complete'),
    {
      what: 'the message',
    },
  );
  return frame;
}

/** Whether all of an element of ours can be seen, after every frame and scrolling pane around it has clipped it. */
const isWhollyVisible = async (root, selector) =>
  (await root.evaluate(
    (shadow, wanted) =>
      new Promise((resolve) => {
        const observer = new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio));
        observer.observe(shadow.querySelector(wanted));
      }),
    selector,
  )) > 0.99;

describeInBrowsers('a tall message in Roundcube', (it) => {
  it('has its cards and its confirmation in sight, and opens only what the reader chose', async ({ session }) => {
    const frame = await openMessage(session);
    expect(await frame.$eval('#messagebody', (body) => body.offsetHeight > 3 * innerHeight)).toBe(true);

    await session.hover(linkTo(HONEST), frame);
    expect((await session.waitForCardText('Goes to shop.example')).verdict).toBe('clear');
    await frame.click(linkTo(HONEST));
    await session.waitForRequest(HONEST);
    await session.page.bringToFront();

    // On the pane's last line, the card has no room below its link in the frame.
    await frame.$eval(linkTo(DECEPTIVE), (anchor) => anchor.scrollIntoView({ block: 'end', behavior: 'instant' }));
    await session.hover(linkTo(DECEPTIVE), frame);
    const card = await session.waitForCardText(DECEPTIVE_HEADLINE);
    expect(await isWhollyVisible(card, '.card')).toBe(true);

    await frame.click(linkTo(DECEPTIVE));
    const hold = await session.waitForHold('other.example');
    for (const part of ['dialog', '.back', '.on']) expect(await isWhollyVisible(hold.root, part), part).toBe(true);
    expect(reachedDeceptive(session)).toBe(false);

    await hold.goOn();
    await session.waitForRequest(DECEPTIVE);
    expect(session.page.url()).toContain(WEBMAIL);
  });
});

describeInBrowsers('Roundcube’s sign-in', (it) => {
  it('completes after going on past a question, with the form that was first loaded', async ({ session }) => {
    // Another host, since the browser may still be signed in on the first.
    const origin = 'https://mail.harbour-roofing.example';
    session.serveOrigin(origin, roundcube.respond);
    await follow(session, `${origin}/`, 'Sign in to Microsoft');
    // Roundcube puts the focus into its form.
    const question = await waitForQuestion(session);
    expect(question.text).toContain('Microsoft');
    await question.goOn();
    await signIn(session.page);
    expect(session.requests().filter(({ url }) => url === `${origin}/`)).toHaveLength(1);
  });
});
