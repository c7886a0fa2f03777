// Reads an input and analyses its links, for both forms of output.
import { findWords } from '../core/find/index.ts';
import { analyze } from '../core/index.ts';
import { MessageAnswer } from '../message/answer.ts';
import { plainText } from '../present/phrase.ts';
import { contents } from '../reader/contents.ts';
import { type Contents, type Link, readStream } from '../reader/index.ts';
import { failureSentence, lookUp } from '../rules/look-up.ts';
import { UserError } from './errors.ts';
import { askService } from './follow.ts';
import { linksInArgument } from './input/argument.ts';
import { bytesOf } from './input/file.ts';
import type { Input, Options } from './options.ts';
import type { CheckedLink } from './output/link.ts';
import type { Session } from './session.ts';

export async function* contentsOf(
  { stdio, open }: Session,
  { context: { page } }: Options,
  { kind, name }: Input,
): AsyncGenerator<Contents> {
  if (kind === 'argument') {
    const links = linksInArgument(name, page);
    if (!links.length) throw new UserError('cliNoLinkOrFile');
    return yield contents({ links, words: [{ text: findWords(name) }] });
  }
  const bytes = bytesOf(name, stdio.stdin);
  try {
    yield* readStream(bytes, { name, page }, open);
  } finally {
    // An input that is refused must not keep the command waiting for its end.
    await bytes.return?.();
  }
}

async function follow({ t, stdio, followed }: Session, href: string, context: Options['context']) {
  if (followed.has(href)) return followed.get(href);
  const { resolved, failure } = await lookUp(href, context, askService);
  if (failure) stdio.stderr.write(`whereto: ${plainText(failureSentence(t, failure))}\n`);
  if (failure || Object.keys(resolved).length) followed.set(href, resolved);
  return resolved;
}

export const fileOf = ({ kind, name }: Input) => (kind === 'file' ? name : undefined);

/** The one place where a link is analysed. */
export async function checkLink(session: Session, options: Options, input: Input, link: Link): Promise<CheckedLink> {
  const { href, text, isAlt, takesPassword, message, attachment } = link;
  const place = { ...(message && { message }), ...(attachment && { attachment }) };
  const label = options.context.text === undefined ? { text, isAlt } : {};
  const resolved = options.has('follow') ? await follow(session, href, options.context) : undefined;
  const context = { ...options.context, ...label, takesPassword, resolved };
  const isProse = link.isProse === true && options.context.text === undefined;
  return { href, context, isProse, report: analyze(href, context), file: fileOf(input), place };
}

export const newAnswer = ({ context: { protect } }: Options, input: Input) =>
  new MessageAnswer({ protect }, fileOf(input));
