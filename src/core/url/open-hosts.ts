import type { Address } from '../report.ts';

/**
 * Hosts where anyone can publish a page, a form, a file or a redirect under a well-known name; each covers its
 * subdomains. Shared hosting that the Public Suffix List knows needs no entry. Model-compiled.
 */
const OPEN_HOSTS = `
sites.google.com docs.google.com drive.google.com script.google.com groups.google.com lookerstudio.google.com
datastudio.google.com colab.research.google.com storage.cloud.google.com drive.usercontent.google.com
googleusercontent.com storage.googleapis.com firebasestorage.googleapis.com forms.gle goo.gl page.link
sharepoint.com forms.office.com forms.microsoft.com forms.cloud.microsoft sway.office.com sway.cloud.microsoft
onedrive.live.com 1drv.ms customervoice.microsoft.com windows.net
amazonaws.com aliyuncs.com myqcloud.com digitaloceanspaces.com backblazeb2.com ipfs.io
githubusercontent.com gist.github.com dropboxusercontent.com paper.dropbox.com app.box.com
express.adobe.com spark.adobe.com acrobat.adobe.com indd.adobe.com
cdn.discordapp.com docs.qq.com forms.yandex.ru forms.zoho.com my.salesforce.com atlassian.net
wordpress.com weebly.com tumblr.com substack.com squarespace.com zendesk.com notion.site canva.site
typeform.com jotform.com telegra.ph linktr.ee
t.co lnkd.in t.cn
`;

const OPEN = new Set(OPEN_HOSTS.trim().split(/\s+/));
const LONGEST_OPEN_HOST = 64;

/** The listed open host that this host is or lies below. */
export function openHostOf({ hostKey }: Pick<Address, 'hostKey'>): string | null {
  const tail = `.${hostKey?.slice(-LONGEST_OPEN_HOST) ?? ''}`;
  for (let dot = 0; dot >= 0; dot = tail.indexOf('.', dot + 1)) {
    const parent = tail.slice(dot + 1);
    if (OPEN.has(parent)) return parent;
  }
  return null;
}

/** Whether anyone can publish there: on shared hosting, or on a host such as `sites.google.com`. */
export const isOpenHost = (host: Pick<Address, 'hostKey' | 'isTenant'>): boolean =>
  host.isTenant || openHostOf(host) !== null;
