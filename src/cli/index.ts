import { TextDecoder } from '@exodus/bytes/encoding.js';
import { runCommand } from './command.ts';
import { translatorFor } from './language.ts';

// postal-mime uses the global decoder, and Node's misreads Windows-1252.
Object.assign(globalThis, { TextDecoder });

const t = translatorFor(process.env, new URL('locales/', import.meta.url));
process.exitCode = await runCommand(process.argv.slice(2), t, process);
