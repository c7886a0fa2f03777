import type { NetworkShare } from '../finding.ts';
import { isWeb } from '../names/userinfo.ts';
import { serverInPath } from '../url/share.ts';
import type { AddressSubject } from './subject.ts';

const SEARCH = /^search(?:-ms)?$/;
const SHARE = /^(?:file|smb|cifs)$/;

/** `file://203.0.113.5/share`, `search-ms:…`: both can show a stranger's files as if they were the user's own. */
export function networkShare({ address, page }: AddressSubject): NetworkShare | null {
  const { scheme, hostKey } = address;
  if (isWeb(address)) return null;
  if (SEARCH.test(scheme)) return { id: 'network-share', kind: 'search', reference: null, marks: [] };
  if (!SHARE.test(scheme)) return null;
  // A page that lies on a share links to its neighbours there.
  const isRemote = hostKey ? hostKey !== page?.hostKey || scheme !== page.scheme : serverInPath(address);
  return isRemote ? { id: 'network-share', kind: 'share', reference: null, marks: [] } : null;
}
