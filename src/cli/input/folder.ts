import fs from 'node:fs';
import path from 'node:path';

/** What macOS and Windows keep in a folder for their own use. Other hidden files are read: Maildir has them. */
const SYSTEM_FILE = /^(?:\.DS_Store|\._.*|Thumbs\.db)$/;

function statusOf(name: string): fs.Stats | undefined {
  try {
    return fs.statSync(name);
  } catch {
    return undefined;
  }
}

/** The names in a folder, with `2.eml` before `10.eml`. Null if it is no folder, or one that cannot be listed. */
function namesIn(folder: string): string[] | null {
  try {
    return fs.readdirSync(folder).sort(new Intl.Collator('en', { numeric: true }).compare);
  } catch {
    return null;
  }
}

const identityOf = ({ dev, ino }: fs.Stats) => `${dev}:${ino}`;

/**
 * The path itself, or all the files under it if it is a folder. What cannot be opened is given like a file, so that
 * reading it fails with the cause. `output` is the descriptor that results go to: after `whereto . > results.txt`,
 * reading that file would never end.
 */
export function filesAt(root: string, output: number | undefined): string[] {
  const outputFile = output === undefined ? undefined : identityOf(fs.fstatSync(output));
  // Symbolic links can lead in a circle.
  const visited = new Set<string>();

  function isWorthReading(name: string): boolean {
    const status = statusOf(name);
    // A named pipe or a device is no saved file, and would keep the command waiting.
    return !status || status.isDirectory() || (status.isFile() && identityOf(status) !== outputFile);
  }

  function walk(name: string): string[] {
    const names = namesIn(name);
    if (!names) return [name];
    const folder = fs.realpathSync(name);
    if (visited.has(folder)) return [];
    visited.add(folder);
    // Not `path.join`, which would turn `./-` into the name of standard input.
    const prefix = name.endsWith(path.sep) ? name : name + path.sep;
    const children = names.filter((child) => !SYSTEM_FILE.test(child)).map((child) => prefix + child);
    return children.filter(isWorthReading).flatMap(walk);
  }

  return root === '-' ? [root] : walk(root);
}
