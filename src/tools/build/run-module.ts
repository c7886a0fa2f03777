import path from 'node:path';
import { build } from 'esbuild';

/** Runs `contents` now, as if it stood in `file`, and gives its exports. */
export async function runModule(contents: string, file: string): Promise<Record<string, unknown>> {
  const stdin = { contents, resolveDir: path.dirname(file), loader: 'ts' } as const;
  const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`);
}
