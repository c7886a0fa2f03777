// Starts the command. It is built for very old versions of Node and loads no library, so that it can say what is wrong
// where Node itself would exit with 1, the status that means a deceptive link.
import { engines } from '../../package.json';
import { reasonOf, STATUS } from './errors.ts';
import { type CliKey, translatorFor } from './language.ts';
import type * as Main from './main.ts';

const t = translatorFor(process.env, new URL('locales/', import.meta.url));

function stop(key: CliKey, values: Record<string, string>): never {
  // Errors from Node or a library can quote the input, which must not control the terminal.
  const sentence = t(key).replace(/\{(\w+)\}/g, (_, name: string) => (values[name] ?? '').replace(/\p{C}/gu, ' '));
  process.stderr.write(`whereto: ${sentence}\n`);
  process.exit(STATUS.error);
}

// html-encoding-sniffer loads an ES module with `require`. The versions in package.json are those that can.
if (!process.features.require_module) stop('cliOldNode', { version: process.versions.node, needed: engines.node });

const crash = (error: unknown) => stop('cliFailed', { reason: reasonOf(error) });
// Rejected promises that nobody handles arrive here too.
process.on('uncaughtException', crash);
// Messages may be piped to a reader that has gone. The results and the status still stand.
process.stderr.on('error', () => {});

// By its built name, so that the bundler leaves it in a file of its own.
import(new URL('main.js', import.meta.url).href).then(({ main }: typeof Main) => main(t)).catch(crash);
