import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { writeFiles } from '../../src/tools/build/files.ts';
import { freePort, startServer } from '../mail-server/server.ts';

const config = (folder: string, imapPort: number) => `<?php
$config['db_dsnw'] = 'sqlite:///${folder}/roundcube.db';
$config['imap_host'] = '127.0.0.1:${imapPort}';
$config['des_key'] = 'twenty-four-characters..';
$config['temp_dir'] = $config['log_dir'] = '${folder}';
// The test's proxy ends TLS.
$config['use_https'] = true;
`;

/** Debian's Roundcube on loopback, with settings and a database of its own. */
export async function startRoundcube(imapPort: number) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'whereto-'));
  writeFiles(folder, [
    ['config.inc.php', config(folder, imapPort)],
    ...['defaults.inc.php', 'mimetypes.php'].map((name) => [name, fs.readFileSync(`/etc/roundcube/${name}`)]),
  ]);
  execFileSync('sqlite3', [path.join(folder, 'roundcube.db')], {
    input: fs.readFileSync('/usr/share/roundcube/SQL/sqlite.initial.sql'),
  });
  const port = await freePort();
  const stop = await startServer('php', ['-S', `127.0.0.1:${port}`, '-t', '/var/lib/roundcube/public_html'], port, {
    ROUNDCUBE_CONFIG_DIR: `${folder}/`,
    RCUBE_CONFIG_PATH: `${folder}/`,
  });

  return {
    /** Answers a request that the test's proxy has received. */
    async respond({ method, url, headers, body }) {
      const { pathname, search } = new URL(url);
      const request = http.request({ host: '127.0.0.1', port, path: pathname + search, method, headers });
      const [response] = await once(request.end(body), 'response');
      return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
    },
    async close() {
      await stop();
      fs.rmSync(folder, { recursive: true, force: true });
    },
  };
}
