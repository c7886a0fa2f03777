import type { CDPSession } from 'puppeteer-core';
import { until } from '../until.ts';

/** Evaluates in a page that belongs to no window, so that tabs, focus and an open popup are undisturbed. */
export async function evaluateInHiddenPage(
  browserSession: CDPSession,
  url: string,
  expression: string,
): Promise<unknown> {
  const { targetId } = await browserSession.send('Target.createTarget', { url, hidden: true, background: true });
  try {
    const { sessionId } = await browserSession.send('Target.attachToTarget', { targetId, flatten: true });
    const session = browserSession.connection()?.session(sessionId);
    if (!session) throw new Error(`Could not attach to ${url}`);
    await until(() => evaluate(session, 'globalThis.chrome?.runtime?.id'), { what: `${url} to load` });
    return await evaluate(session, expression);
  } finally {
    // The page is already gone if the code reloaded the extension.
    await browserSession.send('Target.closeTarget', { targetId }).catch(() => {});
  }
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
