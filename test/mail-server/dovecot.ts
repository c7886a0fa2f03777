import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { writeFiles } from '../../src/tools/build/files.ts';
import { freePort, startServer } from './server.ts';

const ACCOUNT = { user: 'reader', password: 'for-tests-only' };

/** For Dovecot 2.3, as in Debian 12. */
const config = (folder: string, port: number) => `
base_dir = ${folder}/run
state_dir = ${folder}/state
log_path = /dev/stderr
protocols = imap
listen = 127.0.0.1
ssl = no
disable_plaintext_auth = no
mail_location = maildir:~/Maildir
service imap-login {
  inet_listener imap {
    port = ${port}
  }
}
passdb {
  driver = static
  args = password=${ACCOUNT.password}
}
userdb {
  driver = static
  args = uid=nobody gid=nogroup home=${folder}/home
}
`;

/** An IMAP server on loopback whose inbox holds one message. Dovecot must be started by root. */
export async function startDovecot(message: string) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'whereto-'));
  const port = await freePort();
  writeFiles(folder, [
    ['dovecot.conf', config(folder, port)],
    ['home/Maildir/new/1.message', message],
  ]);
  fs.chmodSync(folder, 0o755);
  execFileSync('chown', ['-R', 'nobody:nogroup', path.join(folder, 'home')]);
  const stop = await startServer('/usr/sbin/dovecot', ['-F', '-c', path.join(folder, 'dovecot.conf')], port);
  return {
    account: { ...ACCOUNT, port },
    async close() {
      await stop();
      fs.rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}
