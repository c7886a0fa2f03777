// Hosts where anyone can publish under a well-known name. Model-compiled. Shared hosting that the Public Suffix List
// knows needs an entry only to give its provider's name.
import type { Address } from '../report.ts';
import { lastTwoLabels, registeredDomain, toUnicode } from './host.ts';

export interface Hosting {
  /** What anyone can make there. */
  kind: 'form' | 'document' | 'file' | 'page' | 'site' | 'link';
  /** The company's name, or else its domain. */
  provider: string;
  /** The customer's whole name in ASCII, such as `hr.weebly.com`; null where all customers share one host. */
  tenant: string | null;
}

type Offer = Omit<Hosting, 'tenant'>;
type HostAndPath = Pick<Address, 'hostKey' | 'site' | 'suffix' | 'isTenant'> & { path?: string };

/** Each host covers its subdomains. With `*.` in front, a subdomain is a tenant, and the home page is the provider's. */
const BY_HOST: [provider: string, kind: Hosting['kind'], hosts: string][] = [
  ['Google', 'form', 'forms.gle forms.google.com'],
  ['Google', 'document', 'docs.google.com lookerstudio.google.com datastudio.google.com colab.research.google.com'],
  ['Google', 'page', 'sites.google.com script.google.com groups.google.com'],
  ['Google', 'file', 'drive.google.com drive.usercontent.google.com googleusercontent.com'],
  ['Google', 'file', 'storage.cloud.google.com storage.googleapis.com firebasestorage.googleapis.com'],
  ['Google', 'site', '*.blogspot.com *.web.app *.firebaseapp.com *.appspot.com'],
  ['Google', 'link', 'goo.gl page.link'],
  ['Microsoft', 'form', 'forms.office.com forms.microsoft.com forms.cloud.microsoft customervoice.microsoft.com'],
  ['Microsoft', 'page', 'sway.office.com sway.cloud.microsoft'],
  ['Microsoft', 'file', 'onedrive.live.com 1drv.ms *.blob.core.windows.net core.windows.net'],
  ['Microsoft', 'site', '*.sharepoint.com *.cloudapp.azure.com *.azurewebsites.net *.powerappsportals.com'],
  ['Amazon', 'file', 'amazonaws.com'],
  ['Alibaba', 'file', 'aliyuncs.com'],
  ['Tencent', 'file', 'myqcloud.com'],
  ['Tencent', 'document', 'docs.qq.com'],
  ['DigitalOcean', 'file', 'digitaloceanspaces.com'],
  ['Linode', 'file', 'linodeobjects.com'],
  ['Wasabi', 'file', 'wasabisys.com'],
  ['Vultr', 'file', 'vultrobjects.com'],
  ['Contabo', 'file', 'contabostorage.com'],
  ['IBM', 'file', 'cloud-object-storage.appdomain.cloud'],
  ['Storj', 'file', 'storjshare.io'],
  ['Yandex', 'file', 'storage.yandexcloud.net'],
  ['Backblaze', 'file', 'backblazeb2.com'],
  ['Cloudflare', 'file', '*.r2.dev'],
  ['Cloudflare', 'site', '*.pages.dev *.workers.dev *.trycloudflare.com'],
  ['IPFS', 'file', 'ipfs.io dweb.link'],
  ['GitHub', 'file', 'githubusercontent.com gist.github.com'],
  ['GitHub', 'site', '*.github.io'],
  ['Dropbox', 'file', 'dropboxusercontent.com'],
  ['Dropbox', 'document', 'paper.dropbox.com'],
  ['Box', 'file', 'app.box.com'],
  ['Discord', 'file', 'cdn.discordapp.com'],
  ['Adobe', 'page', 'express.adobe.com spark.adobe.com'],
  ['Adobe', 'document', 'acrobat.adobe.com indd.adobe.com'],
  ['Yandex', 'form', 'forms.yandex.ru'],
  ['Zoho', 'form', 'forms.zoho.com forms.zohopublic.com forms.zohopublic.eu'],
  ['Typeform', 'form', '*.typeform.com'],
  ['Jotform', 'form', 'form.jotform.com'],
  ['Salesforce', 'site', '*.my.salesforce.com *.my.site.com'],
  ['Atlassian', 'site', '*.atlassian.net'],
  ['Zendesk', 'site', '*.zendesk.com'],
  ['WordPress.com', 'site', '*.wordpress.com'],
  ['Weebly', 'site', '*.weebly.com *.weeblysite.com'],
  ['Wix', 'site', '*.wixsite.com'],
  ['Squarespace', 'site', '*.squarespace.com'],
  ['GoDaddy', 'site', '*.godaddysites.com'],
  ['Strikingly', 'site', '*.mystrikingly.com'],
  ['Jimdo', 'site', '*.jimdofree.com *.jimdosite.com'],
  ['Webflow', 'site', '*.webflow.io'],
  ['Square', 'site', '*.square.site'],
  ['Yola', 'site', '*.yolasite.com'],
  ['SITE123', 'site', '*.site123.me'],
  ['Webnode', 'site', '*.webnode.page'],
  ['Tilda', 'site', '*.tilda.ws'],
  ['Netlify', 'site', '*.netlify.app'],
  ['Vercel', 'site', '*.vercel.app'],
  ['Tumblr', 'site', '*.tumblr.com'],
  ['Substack', 'site', '*.substack.com'],
  ['Notion', 'site', '*.notion.site'],
  ['Canva', 'site', '*.my.canva.site *.canva.site'],
  ['Telegram', 'page', 'telegra.ph'],
  ['Linktree', 'page', 'linktr.ee'],
  ['X', 'link', 't.co'],
  ['LinkedIn', 'link', 'lnkd.in'],
  ['Weibo', 'link', 't.cn'],
];

/** Where the path tells a user's content from the provider's own pages, or one kind of content from another. */
const BY_PATH = new Map<string, Offer & { path: RegExp }>([
  ['docs.google.com', { provider: 'Google', kind: 'form', path: /^(?:\/a\/[^/]+)?\/forms\// }],
  ['dropbox.com', { provider: 'Dropbox', kind: 'file', path: /^\/(?:s|sh|scl|t)\// }],
  ['canva.com', { provider: 'Canva', kind: 'document', path: /^\/design\// }],
  ['jotform.com', { provider: 'Jotform', kind: 'form', path: /^\/(?:form\/|app\/)?\d{10}/ }],
  ['eu.jotform.com', { provider: 'Jotform', kind: 'form', path: /^\/(?:form\/|app\/)?\d{10}/ }],
  ['surveymonkey.com', { provider: 'SurveyMonkey', kind: 'form', path: /^\/r\// }],
  ['tally.so', { provider: 'Tally', kind: 'form', path: /^\/r\// }],
  ['airtable.com', { provider: 'Airtable', kind: 'page', path: /^\/(?:app|shr)\w{14}/ }],
  ['tumblr.com', { provider: 'Tumblr', kind: 'page', path: /^\/[\w-]+\/\d{6}/ }],
  ['substack.com', { provider: 'Substack', kind: 'page', path: /^\/@/ }],
]);

/** Hosts that give each customer a folder. */
const TENANT_FOLDERS = new Map([
  ['sites.google.com', /^\/(?:view|site|(?:a\/)?[^/]+\.[^/]+)\/[^/]+/],
  ['storage.googleapis.com', /^\/(?!(?:download|storage)\/)[^/]+/],
  ['ipfs.io', /^\/ip[fn]s\/[^/]+/],
]);

/** The Public Suffix List also holds suffixes under which only one government, university or company publishes. */
const CLOSED_SUFFIX = /(?:^|\.)(?:gov|gouv|gob|gv|mil|edu|ac|nhs|withgoogle|withyoutube|googleapis)\./;

/** Here a region's label stands between the tenant and the domain. */
const HAS_REGION = new Set(['cloudapp.azure.com']);

const LISTED = new Map(
  BY_HOST.flatMap(([provider, kind, hosts]) =>
    hosts.split(' ').map((host) => [host.replace('*.', ''), { provider, kind, hasTenants: host[0] === '*' }] as const),
  ),
);

const LISTED_DOMAINS = new Set([...LISTED.keys()].map(lastTwoLabels));
const LONGEST_LISTED = 64;

/** The listed domain that this host is or lies below. */
export function openHostOf({ hostKey }: Pick<Address, 'hostKey'>): string | null {
  if (!hostKey || !LISTED_DOMAINS.has(lastTwoLabels(hostKey))) return null;
  const tail = `.${hostKey.slice(-LONGEST_LISTED)}`;
  for (let dot = 0; dot >= 0; dot = tail.indexOf('.', dot + 1)) {
    const parent = tail.slice(dot + 1);
    if (LISTED.has(parent)) return parent;
  }
  return null;
}

/** The label before the provider's domain, since a tenant may put any name in front of its own. */
function tenantOf(host: string, domain: string): string {
  const labels = host.slice(0, -domain.length - 1).split('.');
  return `${labels.slice(HAS_REGION.has(domain) ? -2 : -1).join('.')}.${domain}`;
}

/** What anyone can publish at this address, and who hosts it; null if only the site's owner can. */
export function hostingOf(address: HostAndPath): Hosting | null {
  const { hostKey, site, suffix, isTenant, path } = address;
  if (!hostKey) return null;
  const host = hostKey.startsWith('www.') ? hostKey.slice('www.'.length) : hostKey;
  const byPath = BY_PATH.get(host);
  if (path && byPath?.path.test(path)) return { kind: byPath.kind, provider: byPath.provider, tenant: null };

  const domain = openHostOf(address);
  const listed = domain && LISTED.get(domain);
  if (listed) {
    const { kind, provider, hasTenants } = listed;
    if (host === domain) return hasTenants ? null : { kind, provider, tenant: null };
    if (isTenant) return { kind, provider, tenant: site };
    return { kind, provider, tenant: hasTenants ? tenantOf(host, domain) : null };
  }
  if (!isTenant || !suffix || CLOSED_SUFFIX.test(suffix)) return null;
  return { kind: 'site', provider: toUnicode(registeredDomain(suffix) ?? suffix), tenant: site };
}

export const isOpenHost = (address: HostAndPath): boolean => hostingOf(address) !== null;

/** Services whose customers put a page together from blocks, and cannot run a sign-in program of their own. */
const SITE_BUILDER =
  /(?:^|\.)(?:sites\.google\.com|(?:weebly|weeblysite|wixsite|wixstudio|squarespace|godaddysites|mystrikingly|jimdofree|jimdosite|yolasite)\.com|(?:webflow|wixstudio)\.io|(?:square|canva)\.site|site123\.me|webnode\.page|tilda\.ws|carrd\.co|framer\.(?:app|ai|website))$/;

export const isSiteBuilder = (address: HostAndPath) => isOpenHost(address) && SITE_BUILDER.test(address.hostKey ?? '');

/** A customer's part of a host that all share, such as `sites.google.com/view/rota`. */
export function tenantFolderOf({ hostKey, path = '' }: HostAndPath): string | null {
  const folder = TENANT_FOLDERS.get(hostKey ?? '')?.exec(path);
  return folder ? hostKey + folder[0] : null;
}
