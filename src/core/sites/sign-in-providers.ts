import type { Address } from '../report.ts';

/** Hosts to which other sites send a visitor to sign in. Only their owners can publish on them. */
const HOSTS = new Set([
  'accounts.google.com',
  'login.microsoftonline.com',
  'login.microsoftonline.us',
  'login.microsoft.com',
  'login.live.com',
  'login.windows.net',
  'appleid.apple.com',
  'account.apple.com',
  'idmsa.apple.com',
  'login.yahoo.com',
  'login.yahoo.co.jp',
  'login.salesforce.com',
  'id.atlassian.com',
  'signin.aws.amazon.com',
  'auth.services.adobe.com',
  'access.line.me',
  'nid.naver.com',
  'accounts.kakao.com',
  'secure.login.gov',
  'signin.account.gov.uk',
]);

/** Providers whose sign-in page shares its host with pages that their users write. */
const PATHS: Record<string, RegExp> = {
  'github.com': /^\/login(?:\/oauth\/authorize)?$/,
  'www.facebook.com': /^\/(?:login\.php|(?:v[\d.]+\/)?dialog\/oauth)$/,
  'www.linkedin.com': /^\/(?:uas\/login|oauth\/v2\/authorization)$/,
};

/** Providers that serve each employer's sign-in page on a host of its own. */
const TENANT_SITES = ['okta.com', 'okta-emea.com'];

export const isSignInProvider = ({ hostKey, site, path }: Address): boolean =>
  HOSTS.has(hostKey ?? '') ||
  TENANT_SITES.includes(site ?? '') ||
  Object.entries(PATHS).some(([host, pattern]) => host === hostKey && pattern.test(path));
