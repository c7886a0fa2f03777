// Honest reasons to ask for a secret in a place that is otherwise odd. The lists are model-compiled.
import type { OddPlace } from '../finding.ts';
import { LONGEST_HOST } from '../names/words.ts';
import { ownerOf } from '../sites/owner.ts';
import { hostingOf } from '../url/open-hosts.ts';
import type { Case } from './arrangements.ts';
import type { ExcuseRow } from './excuse.ts';

const isIn = ({ claim: { observation } }: Case, kind: OddPlace['kind']) =>
  observation.id === 'odd-place' && observation.kind === kind;

const pathOf = ({ scene }: Case) => scene.address.path?.slice(0, LONGEST_HOST) ?? '';

const FILE_VIEWER = /(?:^|\.)(?:dropbox\.com|app\.box\.com|onedrive\.live\.com|drive\.google\.com)$/;
const TAKES_PAYMENTS = /^(?:Jotform|Typeform|Tally|Zoho)$/;

/** The paths that Weebly, Webflow, Squarespace and others keep for their own members' sign-in and protected pages. */
const BUILDERS_PATH =
  /^\/(?:401|apps\/member|account\/(?:frame\/)?login|m\/(?:login|create-account|reset)|log-in|sign-up|protected)\b/;
/** What those pages say, where they have no path of their own. */
const BUILDERS_TITLE = /password[- ]protected|protected page|guest area|passwortgeschützt|gästebereich|— secure$/i;
const WIX_MEMBERS_HEADING =
  /^(?:log in|sign up|anmelden|registrieren|iniciar sesión|regístrate|se connecter|ログイン)$/i;

const ACCOUNT_STEP = /reset|forgot|recover|activat|invit|regist|sign-?up|confirm|password|passwort/i;

export const PLACE_EXCUSES: ExcuseRow<Case>[] = [
  {
    name: 'providers-viewer',
    reason: 'These services show an uploaded file inside a page of their own, so a field there is theirs.',
    applies: (subject) => isIn(subject, 'file') && FILE_VIEWER.test(subject.scene.address.hostKey ?? ''),
  },
  {
    name: 'program-on-amazons-hosts',
    reason: 'Apart from its file store, S3, Amazon’s hosts run their customers’ programs.',
    applies: (subject) =>
      isIn(subject, 'file') && /^(?!(?:.+\.)?s3[.-]).+\.amazonaws\.com$/.test(subject.scene.address.hostKey ?? ''),
  },
  {
    name: 'form-that-takes-payments',
    reason: 'These form services take payments, through a payment service’s frame.',
    applies: (subject) => {
      const { address, asking } = subject.scene;
      return (
        isIn(subject, 'form') && asking?.secret === 'card' && TAKES_PAYMENTS.test(hostingOf(address)?.provider ?? '')
      );
    },
  },
  {
    name: 'builders-own-sign-in',
    reason:
      'Site builders offer a members’ sign-in and password-protected pages, each at its own path or in set words.',
    applies: (subject) => {
      if (!isIn(subject, 'builder')) return false;
      const { address, asking: { title = '', heading = '' } = {} } = subject.scene;
      const isWixMembers = hostingOf(address)?.provider === 'Wix' && WIX_MEMBERS_HEADING.test(heading);
      return (
        isWixMembers ||
        BUILDERS_PATH.test(pathOf(subject)) ||
        [title, heading].some((text) => BUILDERS_TITLE.test(text))
      );
    },
  },
  {
    name: 'known-site-asks',
    reason:
      'A listed site may ask for its own wallet’s recovery phrase, and any known site may greet a user by address.',
    applies: ({ claim: { observation }, scene, ownership }) => {
      if (ownership !== 'known') return false;
      // Universities' and governments' sites get broken into, and none of them runs a wallet.
      const isPublic = ownerOf(scene.address).kind === 'public';
      return observation.id === 'addressed-page' || (observation.id === 'recovery-phrase' && !isPublic);
    },
  },
  {
    name: 'link-to-an-account-step',
    reason: 'A site’s own link to reset a password or accept an invitation often carries the address in base64.',
    effect: 'weak',
    applies: (subject) => {
      const { observation } = subject.claim;
      const isSitesOwn = ACCOUNT_STEP.test(pathOf(subject)) || subject.scene.asking?.namesItself === true;
      return observation.id === 'addressed-page' && observation.isEncoded && isSitesOwn;
    },
  },
];
