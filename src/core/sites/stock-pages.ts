// What a copy keeps of a large service's sign-in page, besides its name. Model-compiled.
import { keyOf } from '../names/tokens.ts';
import type { Address } from '../report.ts';
import { businessSite, listedSite, type Reference } from './listed.ts';
import type { References } from './references.ts';

interface StockPage {
  brand: string;
  domain: string;
  /** Titles and headings that name nobody, with `|` between them. */
  titles?: string;
  headings?: string;
  /** A pattern for the path and query of the page, or of its icon. */
  path: RegExp;
}

const STOCK_PAGES: StockPage[] = [
  {
    brand: 'Microsoft',
    domain: 'microsoft.com',
    titles: `Sign in to your account|Bei Ihrem Konto anmelden|Iniciar sesión en la cuenta|Connectez-vous à votre compte|
      Accedi all'account|Accesso al tuo account|Entrar em sua conta|Entrar na conta|Iniciar sessão na sua conta|
      Aanmelden bij uw account|Zaloguj się na swoim koncie|Logga in på ditt konto|Hesabınızda oturum açın|
      Вход в учетную запись|アカウントにサインイン|登录到您的帐户|登录到你的帐户|登入您的帳戶|사용자 계정 로그인`,
    headings: `Enter password|Kennwort eingeben|Escribir contraseña|Entrez le mot de passe|Immettere la password|
      Insira a senha|Wachtwoord invoeren|パスワードの入力|输入密码|암호 입력|Enter code|Pick an account`,
    path: /^\/(?:common|organizations|consumers|[\da-f]{8}-[\da-f-]{27})\/(?:oauth2|saml2|login|SAS|reprocess|resume)\b|\/(?:login|post|oauth20_authorize)\.srf|[?&]sso_reload=true|favicon_a_eupayfgghqiai7k9sol6lg2/i,
  },
  {
    brand: 'Google',
    domain: 'google.com',
    path: /^\/(?:v3\/signin|signin\/v2)\/(?:identifier|challenge)|^\/ServiceLogin|[?&]flowName=(?:GlifWebSignIn|WebLiteSignIn)/,
  },
  { brand: 'Apple', domain: 'apple.com', path: /^\/(?:IDMSWebAuth|appleauth\/auth)\// },
  { brand: 'Amazon', domain: 'amazon.com', path: /^\/ap\/signin\b/ },
  { brand: 'Facebook', domain: 'facebook.com', path: /^\/login\/device-based\// },
  { brand: 'LinkedIn', domain: 'linkedin.com', path: /^\/(?:uas\/login|checkpoint\/lg\/)/ },
  { brand: 'Yahoo', domain: 'yahoo.com', path: /^\/account\/challenge\/password/ },
  { brand: 'eBay', domain: 'ebay.com', path: /\/eBayISAPI\.dll/ },
  { brand: 'Naver', domain: 'naver.com', path: /\/nidlogin\.login/ },
  { brand: 'Steam', domain: 'steampowered.com', path: /^\/openid\/loginform\// },
];

export interface StockMatch {
  brand: string;
  owner: Reference;
  /** Which parts of the page are the service's. */
  parts: ('title' | 'heading' | 'path')[];
}

const LONGEST_PATH = 2000;

const isAmong = (phrases: string | undefined, text: string) =>
  phrases?.split('|').some((phrase) => keyOf(phrase) === keyOf(text)) ?? false;

const pathAndQuery = ({ href, scheme }: Address) =>
  href.slice(href.indexOf('/', scheme.length + '://'.length)).slice(0, LONGEST_PATH);

/** The services whose stock title or path the page has. `addresses` are the page's and its icon's. */
export function stockPagesLike(title: string, heading: string, addresses: Address[]): StockMatch[] {
  const paths = addresses.map(pathAndQuery);
  return STOCK_PAGES.flatMap(({ brand, domain, titles, headings, path }) => {
    const parts: StockMatch['parts'] = [];
    if (isAmong(titles, title)) parts.push('title');
    if (paths.some((each) => path.test(each))) parts.push('path');
    if (parts.length && isAmong(headings, heading)) parts.push('heading');
    const owner = listedSite(domain);
    return owner && parts.length ? [{ brand, owner, parts }] : [];
  });
}

/** The domains from which organisations serve their icons and scripts, after the site that people know them by. */
const ASSET_DOMAINS = `
  microsoft.com msauth.net msftauth.net msauthimages.net msftauthimages.net microsoftonline-p.com gfx.ms office.net
  google.com gstatic.com
  youtube.com ytimg.com
  apple.com cdn-apple.com mzstatic.com
  amazon.com media-amazon.com ssl-images-amazon.com
  facebook.com fbcdn.net
  instagram.com cdninstagram.com
  whatsapp.com whatsapp.net
  linkedin.com licdn.com
  x.com twimg.com
  yahoo.com yimg.com
  yahoo.co.jp yimg.jp
  paypal.com paypalobjects.com
  americanexpress.com aexp-static.com
  chase.com chasecdn.com
  wellsfargo.com wellsfargomedia.com
  bankofamerica.com bac-assets.com
  ebay.com ebaystatic.com ebayimg.com
  alibaba.com alicdn.com
  mercadolibre.com mlstatic.com
  rakuten.co.jp r10s.jp
  naver.com pstatic.net
  booking.com bstatic.com
  airbnb.com muscache.com
  netflix.com nflxext.com
  spotify.com scdn.co spotifycdn.com
  steampowered.com steamstatic.com
  roblox.com rbxcdn.com
  dropbox.com dropboxstatic.com
  github.com githubassets.com
  binance.com bnbstatic.com`;

let ownersOfAssets: Map<string, string> | undefined;

function indexAssetDomains(): Map<string, string> {
  const lines = ASSET_DOMAINS.trim()
    .split(/\n\s*/)
    .map((line) => line.split(' '));
  return new Map(lines.flatMap(([site = '', ...domains]) => domains.map((domain) => [domain, site] as const)));
}

/** These fetch any site's icon on request. */
const ICON_SERVICE = /^\/(?:s2\/favicons|faviconV2|ip\d\/|favicon\/)/;

/** The organisation that publishes at this address of an icon or a link, if it is on a list. */
export function publisherAt(address: Address, references: References): Reference | undefined {
  if (address.isOpenHost || ICON_SERVICE.test(address.path)) return undefined;
  ownersOfAssets ??= indexAssetDomains();
  const site = address.site ?? '';
  return listedSite(ownersOfAssets.get(site) ?? '') ?? references.entryFor(address) ?? businessSite(site);
}
