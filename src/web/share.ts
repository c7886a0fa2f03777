// What another app shares with the installed page. Android posts it to the share target, the service worker answers
// that request and holds the content in memory, and the page that opens next collects it.
import type { Pasted } from '../checker/paste/use-pasted.ts';
import { ask } from './ask.ts';

/** For the app's manifest. With `GET`, the text would be in an address, and so in the history. */
export const SHARE_TARGET = {
  action: 'share',
  method: 'POST',
  enctype: 'multipart/form-data',
  params: {
    title: 'title',
    text: 'text',
    url: 'url',
    files: [{ name: 'files', accept: ['image/*', 'text/*', 'message/*', 'application/*'] }],
  },
};

/** Tells the page that a share is waiting. */
export const SHARED_FRAGMENT = '#shared';

/** How long the service worker holds a share, and the page waits for one. */
export const LONGEST_WAIT_MS = 30_000;

/** Apps differ in which field they put a link, and some repeat it. */
export function readShare(form: FormData): Pasted {
  const files = form.getAll('files').filter((file): file is File => file instanceof File && file.name !== '');
  const [title = '', text = '', url = ''] = ['title', 'text', 'url'].map((name) => String(form.get(name) ?? '').trim());
  const parts = [text.includes(title) ? '' : title, text, text.includes(url) ? '' : url];
  const message = parts.filter(Boolean).join('\n');
  if (files.length === 0) return { text: message };
  // A picture's caption can hold the link, so it is checked as one more file. A title alone only names the files.
  return { text: '', files: text || url ? [...files, new File([message], 'shared.txt')] : files };
}

/** For the page. Null if a share should be waiting and is not. */
export async function collectShare(): Promise<Pasted | null | undefined> {
  if (location.hash !== SHARED_FRAGMENT) return undefined;
  history.replaceState(null, '', location.pathname);
  const worker = navigator.serviceWorker?.controller;
  if (!worker) return null;
  const timeout = new Promise<null>((resolve) => setTimeout(resolve, LONGEST_WAIT_MS, null));
  return Promise.race([ask<Pasted | null>(worker, 'share'), timeout]);
}
