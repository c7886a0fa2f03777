import { buildExtension } from './extension.ts';
import { buildForNode } from './node.ts';
import { buildWeb } from './web.ts';

/** Paths in every step are relative to the project's root. */
export async function build(): Promise<void> {
  await Promise.all([buildExtension(), buildWeb(), buildForNode()]);
}
