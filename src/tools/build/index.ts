import { buildExtension } from './extension.ts';
import { buildForNode } from './node.ts';

/** Paths in every step are relative to the project's root. */
export async function build(): Promise<void> {
  await Promise.all([buildExtension(), buildForNode()]);
}
