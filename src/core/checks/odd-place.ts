import type { Claim } from '../claim.ts';
import type { OddPlace } from '../finding.ts';
import { LONGEST_HOST } from '../names/words.ts';
import { hostingOf } from '../url/open-hosts.ts';
import { decodeUtf8 } from '../url/percent.ts';
import type { PageSubject } from './subject.ts';

/** Folders for a site's pictures, scripts and certificates, where whoever breaks in can write. Model-compiled. */
const FILE_FOLDER =
  /\/(?:wp-content|wp-includes|wp-admin\/(?:css|images|includes|js|maint)|\.well-known|sites\/default\/files|fileadmin|components\/com_\w+)\/|^\/(?:css|js|fonts)\/|\/uploads?\/.*\.(?:php|html?)$/i;

/** Any gateway of this file network serves what anyone has added to it. */
const IPFS = /^[^./]+\.ipfs\.|^[^/]+\/ipfs\/\w{40}/;

/** Surveys also take payments, through a payment service's frame. */
const TAKES_PAYMENTS = /^(?:Jotform|Typeform|Tally|Zoho)$/;

function kindOf({ address, asking }: PageSubject): OddPlace['kind'] | null {
  const hosting = hostingOf(address);
  if (hosting?.kind === 'file' || IPFS.test(`${address.hostKey}${address.path}`)) return 'file';
  if (hosting?.kind === 'form')
    return asking.secret === 'card' && TAKES_PAYMENTS.test(hosting.provider) ? null : 'form';
  return FILE_FOLDER.test(decodeUtf8(address.path.slice(0, LONGEST_HOST))) ? 'folder' : null;
}

/** The page lies where no honest sign-in does: in a file store, a form service or a folder for uploads. */
export function oddPlace(subject: PageSubject): Claim[] {
  const kind = kindOf(subject);
  if (!kind) return [];
  return [
    { parties: [], place: 'page', form: 'misplaced', fact: { id: 'odd-place', kind, reference: null, marks: [] } },
  ];
}
