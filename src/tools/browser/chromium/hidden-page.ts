import type { CDPSession } from 'puppeteer-core';
import { until } from '../until.ts';

/**
 * A page that belongs to no window, so that tabs, focus and an open popup are undisturbed.
 * It is opened on first use, and again if a reload of the extension has closed it.
 */
export function hiddenPageAt(browserSession: CDPSession, url: string) {
  let page: Promise<{ targetId: string; session: CDPSession }> | undefined;
  const isUsable = (session: CDPSession) => evaluate(session, 'globalThis.chrome?.runtime?.id').catch(() => false);

  async function open() {
    const { targetId } = await browserSession.send('Target.createTarget', { url, hidden: true, background: true });
    const { sessionId } = await browserSession.send('Target.attachToTarget', { targetId, flatten: true });
    const session = browserSession.connection()?.session(sessionId);
    if (!session) throw new Error(`Could not attach to ${url}`);
    await until(() => isUsable(session), { what: `${url} to load` });
    return { targetId, session };
  }

  return {
    async evaluate(expression: string): Promise<unknown> {
      // Chained, so that calls made together share one page.
      page = page?.then(async (opened) => ((await isUsable(opened.session)) ? opened : open()), open) ?? open();
      return evaluate((await page).session, expression);
    },
    async close(): Promise<void> {
      const closing = page;
      page = undefined;
      // The page may be gone already.
      await closing?.then(({ targetId }) => browserSession.send('Target.closeTarget', { targetId })).catch(() => {});
    },
  };
}

async function evaluate(session: CDPSession, expression: string): Promise<unknown> {
  const { result, exceptionDetails } = await session.send('Runtime.evaluate', {
    expression,
    awaitPromise: true,
    returnByValue: true,
  });
  if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
  return result.value;
}
