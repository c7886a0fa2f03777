import { TextDecoder } from '@exodus/bytes/encoding.js';
import { inThreads } from '../reader/binary/thread.ts';
import { runCommand } from './command.ts';
import { startThread } from './input/thread.ts';
import { translatorFor } from './language.ts';

// postal-mime uses the global decoder, and Node's misreads Windows-1252.
Object.assign(globalThis, { TextDecoder });

const t = translatorFor(process.env, new URL('locales/', import.meta.url));
const open = inThreads(() => startThread(new URL('opener.js', import.meta.url)));
process.exitCode = await runCommand(process.argv.slice(2), t, process, open);
