import { analyze, type FoundLink } from '../core/index.ts';
import { linksInArgument, refuseFileName } from './input/argument.ts';
import { bytesOf } from './input/chunks.ts';
import { linksInDocument } from './input/document.ts';
import type { Options, Source } from './options.ts';
import { briefLines, fullLines, jsonLine } from './output/link.ts';
import type { View } from './output/sections.ts';
import type { Writer } from './output/writer.ts';
import type { Tally } from './tally.ts';

export interface Run {
  options: Options;
  view: View;
  writer: Writer;
  tally: Tally;
}

async function* linksIn({ kind, name }: Source, page: string | undefined): AsyncGenerator<FoundLink[]> {
  if (kind === 'argument') {
    if (page === undefined) refuseFileName(name);
    yield linksInArgument(name, page);
    return;
  }
  const bytes = bytesOf(name);
  try {
    yield* linksInDocument(bytes, name, page);
  } finally {
    // An input that is refused must not keep the command waiting for its end.
    await bytes.return?.();
  }
}

/** Prints a report for each link in `source`, and says how many there were. */
export async function check({ options, view, writer, tally }: Run, source: Source): Promise<number> {
  const isFull = options.has('full') || options.has('reveal') || (source.kind === 'argument' && !options.has('brief'));
  const before = tally.total;
  for await (const links of linksIn(source, options.context.page)) {
    for (const { href, text } of links) {
      const context = { ...options.context, text: options.context.text ?? text };
      const report = analyze(href, context);
      const gap = tally.total ? [''] : [];
      tally.add(report);
      if (options.has('json')) await writer.print([jsonLine(report)]);
      else await writer.print([...gap, ...(isFull ? fullLines : briefLines)(view, href, report, context)]);
    }
    await writer.flush();
  }
  return tally.total - before;
}
