import fs from 'node:fs';
import path from 'node:path';

/** A file's path inside the folder or archive that it is written to, and its contents. */
export type File = [name: string, contents: string | Uint8Array];

export const readJson = <Json>(file: string): Json => JSON.parse(fs.readFileSync(file, 'utf8'));

export const copy = (name: string, source = name): File => [name, fs.readFileSync(source)];

/** Sorted, because the order that a file system gives would make builds differ. */
export const namesIn = (folder: string, ending = '') =>
  fs
    .readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .sort();

export function writeFiles(folder: string, files: File[]): void {
  for (const [name, contents] of files) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), contents);
  }
}
