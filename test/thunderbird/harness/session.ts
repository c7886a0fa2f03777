import fs from 'node:fs';
import { until } from '../../../src/tools/browser/until.ts';
import { waitForMatch } from '../../e2e/harness/match.ts';
import { htmlMail } from '../../mail-server/mail.ts';
import { launchThunderbird } from './launch.ts';

const IN_WINDOW = fs.readFileSync(new URL('window.js', import.meta.url), 'utf8');

const boxOfButton = (label: string) =>
  `[...document.querySelectorAll('button')].find((each) => each.innerText.trim() === '${label}')
    .getBoundingClientRect().toJSON()`;

/** Thunderbird with the extension installed, and what a reader can do in it. */
export async function startThunderbird() {
  const thunderbird = await launchThunderbird();
  /** Calls one of the actions in window.js. */
  const act = (action: string, ...args) =>
    thunderbird.send('WebDriver:ExecuteScript', {
      script: `${IN_WINDOW}; return actions.${action}(...arguments);`,
      args,
    });
  let messageCount = 0;

  const waitForMessage = (text: string | RegExp) =>
    until(
      async () => {
        const message = await act('readMessage');
        return message.isLoaded && message.text.match(text) && message;
      },
      { what: `a message with ${text}` },
    );

  const waitForHold = (text = '') => waitForMatch('the confirmation', text, () => act('readWhereto', 'dialog[open]'));

  await until(async () => (await act('tabUrls')).some((url) => url?.endsWith('/welcome.html')), {
    what: 'the welcome page',
    timeout: 30_000,
  });

  return {
    ...thunderbird,
    act,
    waitForMessage,
    /** Shows a new message in the pane, or in a `tab` or `window` of its own. */
    async show(html: string, { from = 'news@sender.example', place = 'pane' } = {}) {
      const mark = `Message ${++messageCount}.`;
      await act('showLocalMessage', htmlMail({ from, html: `<p><span id="top">${mark}</span></p>${html}` }), place);
      return waitForMessage(mark);
    },
    waitForHold,
    async reset() {
      await act('closeOthers');
      thunderbird.forgetOpened();
    },
    /** The pointer keeps moving, since the content script arrives a moment after the message. */
    hoverForCard: (selector: string, text: string) =>
      waitForMatch('the card', text, async () => {
        await act('mouse', ['mousemove'], selector);
        return act('readWhereto', '.card');
      }),
    /** Clicks a button of the confirmation until it closes: it ignores a click in its first moments. */
    async answerHold(button: '.back' | '.on') {
      await waitForHold();
      await until(async () => {
        await act('mouse', ['mousemove', 'mousedown', 'mouseup'], `dialog ${button}`);
        return !(await act('readWhereto', 'dialog[open]'));
      });
    },
    /** With no pause after the pointer arrives, so the click comes before the link's verdict. */
    click: (selector: string) => act('mouse', ['mousemove', 'mousedown', 'mouseup'], selector),
    async chooseMenuItem(selector: string, label: string) {
      await act('mouse', ['mousemove', 'contextmenu'], selector, 2);
      await until(() => act('chooseMenuItem', label), { what: `${label} in the context menu` });
    },
    async clickInPopup(label: string) {
      // The popup grows to fit its content a moment after that has changed.
      const { x, y } = await until(
        async () => {
          const rect = await act('inPopup', boxOfButton(label));
          return rect.bottom <= (await act('inPopup', 'content.innerHeight')) && rect;
        },
        { what: `${label} in the popup` },
      );
      await act('clickPopupAt', { x: x + 8, y: y + 8 });
    },
    async clickInTab(label: string) {
      const { x, y } = await until(() => act('inTab', boxOfButton(label)), { what: `${label} in the front tab` });
      await act('clickTabAt', { x: x + 8, y: y + 8 });
    },
    waitForPopup: (text: string) =>
      waitForMatch('the popup', text, async () => ({
        text: (await act('inPopup', 'document.body.innerText')).replace(/\s+/g, ' '),
      })),
    waitForOpened: (href: string) => until(() => thunderbird.opened().includes(href), { what: `${href} to open` }),
  };
}
