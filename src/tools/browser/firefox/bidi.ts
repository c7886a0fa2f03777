// WebDriver BiDi commands that Puppeteer does not expose. They reach into it, which is why its version is pinned.
import type { Browser } from 'puppeteer-core';

interface BidiBrowser {
  connection: { send(method: string, params: object): Promise<{ result: unknown }> };
}

type Evaluation =
  { type: 'success'; result: { value?: string } } | { type: 'exception'; exceptionDetails: { text: string } };

export async function sendBidi<Result>(browser: Browser, method: string, params: object): Promise<Result> {
  const { result } = await (browser as unknown as BidiBrowser).connection.send(method, params);
  return result as Result;
}

/** Runs the body of an async function in the browser's own window, with system privileges. It returns JSON. */
export async function runInBrowserWindow<Result>(browser: Browser, body: string): Promise<Result> {
  const { contexts } = await sendBidi<{ contexts: { context: string }[] }>(browser, 'browsingContext.getTree', {
    'moz:scope': 'chrome',
    maxDepth: 0,
  });
  const outcome = await sendBidi<Evaluation>(browser, 'script.evaluate', {
    expression: `(async () => { ${body} })().then((value) => JSON.stringify(value))`,
    target: { context: contexts[0]?.context },
    awaitPromise: true,
  });
  if (outcome.type === 'exception') throw new Error(outcome.exceptionDetails.text);
  return outcome.result.value && JSON.parse(outcome.result.value);
}
