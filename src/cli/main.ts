// Connects the command to this process and to the thread for binary files.
import { TextDecoder } from '@exodus/bytes/encoding.js';
import { inThreads } from '../reader/binary/thread.ts';
import { runCommand } from './command.ts';
import { startThread } from './input/thread.ts';
import type { CliTranslate } from './language.ts';

export async function main(t: CliTranslate): Promise<void> {
  // postal-mime uses the global decoder, and Node's misreads Windows-1252.
  Object.assign(globalThis, { TextDecoder });
  const open = inThreads(() => startThread(new URL('opener.js', import.meta.url)));
  process.exitCode = await runCommand(process.argv.slice(2), t, process, open);
}
