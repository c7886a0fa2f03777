import type { MessageKey } from '../../_locales/keys.ts';
import type { HopAnatomy } from '../../core/anatomy/index.ts';
import { isBrowserPage } from '../headline.ts';
import { say, type Translate } from '../phrase.ts';
import { isTokenAsUser } from '../secrets.ts';
import { masked, row, type Section, section } from './row.ts';

const SCHEMES = new Map<string, MessageKey>([
  ['https', 'schemeHttps'],
  ['http', 'schemeHttp'],
  ['ftp', 'schemeFtp'],
  ['ftps', 'schemeSecureFtp'],
  ['sftp', 'schemeSecureFtp'],
  ['file', 'schemeFile'],
  ['gopher', 'schemeGopher'],
  ['wais', 'schemeWais'],
  ['news', 'schemeNews'],
  ['nntp', 'schemeNews'],
  ['telnet', 'schemeTelnet'],
  ['ssh', 'schemeSsh'],
  ['mailto', 'schemeMailto'],
  ['tel', 'schemeTel'],
  ['sms', 'schemeSms'],
  ['ws', 'schemeWs'],
  ['wss', 'schemeWss'],
  ['javascript', 'schemeJavascript'],
  ['data', 'schemeData'],
  ['blob', 'schemeBlob'],
  ['urn', 'schemeUrn'],
]);

const UNENCRYPTED = new Set(['http', 'ftp', 'gopher', 'wais', 'news', 'nntp', 'telnet', 'ws']);

export function schemeSection(t: Translate, { address: { scheme } }: HopAnatomy): Section {
  const meaning = say(t, SCHEMES.get(scheme) ?? (isBrowserPage(scheme) ? 'schemeBrowser' : 'schemeOther'));
  const rows = UNENCRYPTED.has(scheme)
    ? [{ ...row(t, 'partScheme', scheme, meaning, say(t, 'unencrypted')), tag: t('tagUnencrypted') }]
    : [row(t, 'partScheme', scheme, meaning)];
  return section(t, 'scheme', 'partScheme', rows);
}

export function userSection(t: Translate, { user, password, isOldSpelling }: HopAnatomy): Section {
  const passwordNote = say(t, isOldSpelling ? 'passwordOldSpelling' : 'passwordMeaning');
  const userRow = row(t, 'partUser', user ?? '', say(t, 'userMeaning'));
  return section(t, 'user', 'partSignIn', [
    ...(user ? [isTokenAsUser(user) ? masked(userRow) : userRow] : []),
    ...(password ? [masked(row(t, 'partPassword', password, passwordNote))] : []),
  ]);
}
