import { spawn } from 'node:child_process';
import { once } from 'node:events';
import net from 'node:net';
import { until } from '../../src/tools/browser/until.ts';

export async function freePort(): Promise<number> {
  const probe = net.createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

async function isListening(port: number) {
  const socket = net.connect(port, '127.0.0.1');
  await once(socket, 'connect');
  socket.destroy();
  return true;
}

/** Runs a program, waits until it listens on `port`, and gives the function that stops it. */
export async function startServer(command: string, args: string[], port: number, env = {}) {
  const child = spawn(command, args, { env: { ...process.env, ...env }, stdio: ['ignore', 'ignore', 'pipe'] });
  let log = '';
  child.stderr.on('data', (chunk) => {
    log += chunk;
  });
  await once(child, 'spawn').catch((cause) => {
    throw new Error(`Could not start ${command}. .ci/run names the Debian packages that this test needs.`, { cause });
  });
  const exited = once(child, 'exit');
  async function stop() {
    child.kill();
    await exited;
  }
  await until(() => isListening(port), { what: () => `${command} to listen (it says: ${log})` }).catch(
    async (error) => {
      await stop();
      throw error;
    },
  );
  return stop;
}
