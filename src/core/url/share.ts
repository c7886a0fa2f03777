import type { Address } from '../report.ts';
import { decodeUtf8 } from './percent.ts';

/** Windows's long ways to write `\\server`, such as `\\?\UNC\server`. The URL parser drops a `.` from a path. */
const LONG_PREFIX = String.raw`(?:\/*[?.]{1,2}\/|\/{2,})(?:UNC|GLOBALROOT\/Device\/Mup)\/+`;
/** An `@` starts WebDAV's options, as in `\\server@SSL`. `\\?\C:` and `\\C:` are this computer's drive. */
const SERVER = new RegExp(String.raw`^(?:${LONG_PREFIX}|\/{2,})(?![a-z][:|]|localhost\/)([^/?#@]+)`, 'i');

/** The computer that Windows opens for a `file:` link such as `file:///\\server\share`, in which a browser sees no host. */
export function serverInPath({ scheme, href }: Pick<Address, 'scheme' | 'href'>): string | null {
  if (scheme !== 'file') return null;
  return SERVER.exec(decodeUtf8(href.slice('file://'.length)).replaceAll('\\', '/'))?.[1] ?? null;
}
