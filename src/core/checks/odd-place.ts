import type { FoundClaim } from '../claims/evidence.ts';
import type { OddPlace } from '../finding.ts';
import { LONGEST_HOST } from '../names/words.ts';
import { hostingOf, isSiteBuilder } from '../url/open-hosts.ts';
import { decodeUtf8 } from '../url/percent.ts';
import type { PageSubject } from './subject.ts';

/** Folders for a site's pictures, scripts and certificates, where whoever breaks in can write. Model-compiled. */
const FILE_FOLDER =
  /\/(?:wp-content|wp-includes|wp-admin\/(?:css|images|includes|js|maint)|\.well-known|sites\/default\/files|fileadmin|components\/com_\w+)\/|^\/(?:css|js|fonts)\/|(?:\/uploads?|^\/(?:images|img|tmp))\/.*\.(?:php|html?)$/i;

/** Any gateway of this file network serves what anyone has added to it. */
const IPFS = /^[^./]+\.ipfs\.|^[^/]+\/ipfs\/\w{40}/;

function kindOf({ address, asking }: PageSubject): OddPlace['kind'] | null {
  if (!address.hostKey) return null;
  const hosting = hostingOf(address);
  if (hosting?.kind === 'file' || IPFS.test(`${address.hostKey}${address.path}`)) return 'file';
  if (hosting?.kind === 'form') return 'form';
  if (asking.secret === 'password' && isSiteBuilder(address)) return 'builder';
  return FILE_FOLDER.test(decodeUtf8(address.path.slice(0, LONGEST_HOST))) ? 'folder' : null;
}

/** The page lies where honest sign-ins do not: in a file store, a form service, a site builder or a folder for uploads. */
export function oddPlace(subject: PageSubject): FoundClaim[] {
  const kind = kindOf(subject);
  if (!kind) return [];
  const observation = { id: 'odd-place' as const, kind, reference: null, marks: [] };
  return [{ parties: [], place: 'page', form: 'misplaced', isHint: true, observation }];
}
