import { parseUrl } from '../url/parse.ts';
import { isRealHost } from './authority.ts';

/** Top-level domains that far more often end a file's name. */
const FILE_ENDING = /\.(?:md|py|sh|rs|zip|mov|so|ps|pm|tf|mk|java|cab|ml|pub|properties|map|target)$/i;
const PUBLIC_SECOND_LEVEL = /\.(?:com?|org|net|gov|edu|ac)\.[a-z]+$/i;
const UNREGISTERED = /.\.(?:example|test|invalid|localhost|local|internal|lan|corp|home)$/i;
/** A missing space after a full stop ("end.It"), a degree ("B.Sc") or a product. */
const PROSE = /\.(?!Com$|Net$|Org$)\p{Lu}\p{Ll}+$|^(?:ASP|VB|ADO)\.NET$/u;
const NUMBER = /^(?:0x[\da-f]+|\d+)(?:\.(?:0x[\da-f]+|\d+)){0,3}$/i;

export interface Evidence {
  /** The path, query and fragment that follow the name. */
  tail: string;
  hasPort: boolean;
  /** Whether the writer marked it as an address, by defanging it, with `//` or as a mail address. */
  isMarked: boolean;
}

function isDisguisedIp(name: string, tail: string): boolean {
  const isUnlikeAmount = /^0x|^0\d+\.|^\d{8,10}$|^127\./i.test(name) || name.split('.').length === 4;
  return isUnlikeAmount && /^\/(?:[a-z]|$)/i.test(tail) && parseUrl(`http://${name}/`) !== null;
}

/** Whether a dotted word without a scheme is meant as a host. */
export function isMeantAsHost(name: string, { tail, hasPort, isMarked }: Evidence): boolean {
  if (name.length < 50 && NUMBER.test(name)) return isRealHost(name) || isDisguisedIp(name, tail);
  const isSure = isMarked || tail.startsWith('/') || /^www\d?\../i.test(name);
  if (/^localhost$/i.test(name) || UNREGISTERED.test(name)) return isSure || hasPort || name.endsWith('.example');
  if (!isRealHost(name)) return /^www\.[^.]+\.[^.]/i.test(name);
  return isSure || !(PROSE.test(name) || (FILE_ENDING.test(name) && !PUBLIC_SECOND_LEVEL.test(name)));
}
