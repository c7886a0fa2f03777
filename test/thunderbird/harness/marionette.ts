// WebDriver BiDi cannot see a message, so Thunderbird is driven by Marionette: JSON over TCP, as `length:message`.
import { once } from 'node:events';
import net from 'node:net';

const COMMAND = 0;

async function* messagesFrom(socket) {
  let buffer = Buffer.alloc(0);
  for await (const chunk of socket) {
    buffer = Buffer.concat([buffer, chunk]);
    for (let colon = buffer.indexOf(':'); colon > 0; colon = buffer.indexOf(':')) {
      const end = colon + 1 + Number(buffer.subarray(0, colon).toString());
      if (buffer.length < end) break;
      yield JSON.parse(buffer.subarray(colon + 1, end).toString());
      buffer = buffer.subarray(end);
    }
  }
}

/** Gives the function that sends a command. Commands run one at a time. */
export async function connectMarionette(port: number) {
  const socket = net.connect(port, '127.0.0.1');
  await once(socket, 'connect');
  const messages = messagesFrom(socket);
  // The server greets first.
  await messages.next();

  let lastId = 0;
  async function exchange(name: string, parameters: object) {
    const json = JSON.stringify([COMMAND, ++lastId, name, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const reply = await messages.next();
    if (reply.done) throw new Error(`Thunderbird quit during ${name}.`);
    const [, , error, result] = reply.value;
    if (error) throw new Error(`${name} failed: ${error.error}: ${error.message}`);
    return result?.value;
  }

  let previous = Promise.resolve();
  return function send(name: string, parameters = {}) {
    const result = previous.then(() => exchange(name, parameters));
    previous = result.catch(() => {});
    return result;
  };
}
