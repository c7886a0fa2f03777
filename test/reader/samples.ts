import { pathToFileURL } from 'node:url';
import { startThread } from '../../src/cli/input/thread.ts';
import { inThreads } from '../../src/reader/binary/thread.ts';
import { readFile } from '../../src/reader/index.ts';

/** The built command's thread for binary files. */
export const open = inThreads(() => startThread(pathToFileURL('dist/cli/opener.js')));

export const A = 'https://example.org/a';
export const B = 'https://example.net/b';

export const part = (type, body, encoding = '8bit') =>
  `Content-Type: ${type}\nContent-Transfer-Encoding: ${encoding}\n\n${body}\n`;

export const attachment = (name, type, bytes) =>
  `Content-Disposition: attachment; filename="${name}"\n${part(type, Buffer.from(bytes).toString('base64'), 'base64')}`;

export const multipart = (type, parts) =>
  `Content-Type: multipart/${type}; boundary=${type}\n\n${parts.map((text) => `--${type}\n${text}`).join('')}--${type}--\n`;

export const message = (body, subject = 'Hello') =>
  `From: a@example.org\nSubject: ${subject}\nMIME-Version: 1.0\n${body}`;

export const plain = (text, subject) => message(part('text/plain', text), subject);

export const mailbox = (messages, separator = 'From a@example.org Mon Jan  1 00:00:00 2024') =>
  messages.map((source) => `${separator}\n${source}\n`).join('');

export const read = (name, content) => readFile(Buffer.from(content), { name }, open);

export const hrefsIn = async (name, content) => (await read(name, content)).links.map(({ href }) => href);
