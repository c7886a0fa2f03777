// What kind of address a message was sent from or links to. The lists are model-compiled.
import { STRONG_BAIT } from '../core/names/bait-words.ts';
import { isEstablished, isThrowaway } from '../core/names/suffixes.ts';
import { keyOf } from '../core/names/tokens.ts';
import { type NamedOrganisation, ownershipBy } from '../core/organisation.ts';
import type { Report } from '../core/report.ts';
import { businessSite } from '../core/sites/listed.ts';
import { hostOf, type Location, ownerOf } from '../core/sites/owner.ts';
import { readSite } from '../core/url/site-list.ts';
import type { Envelope } from '../reader/contents.ts';
import { asks } from './vocabulary.ts';

const setOf = (sites: string) => new Set(sites.trim().split(/\s+/));

/** Organisations hire these to send their mail and texts, and to run their surveys, tracking, bookings and hiring. */
const HIRED = setOf(`
  mailchimpapp.com mailchimpapp.net mcsv.net mcdlv.net rsgsv.net mailchi.mp ccsend.com sendgrid.net amazonses.com
  mailgun.org brevosend.com sendinblue.com klaviyomail.com shopifyemail.com exacttarget.com cmail19.com cmail20.com
  createsend.com hubspotemail.net hs-send.com mktomail.com mailjet.com mlsend.com convertkit.com beehiiv.com substack.com
  ghost.io buttondown.email govdelivery.com intercom-mail.com zendesk.com freshdesk.com custhelp.com helpscoutapp.com
  attn.tv localz.io pscr.pt kla.io klclick.com sng.link smart.link
  qualtrics.com qemailserver.com qualtrics-survey.com medallia.com medallia.eu smg.com inmoment.com confirmit.com ipsos.com
  surveymonkeyuser.com trustpilot.com trustpilotmail.com bazaarvoice.com feefo.com yotpo.com
  narvar.com aftership.com parcellab.com route.com convey.com
  eventbrite.com cvent.com on24.com luma-mail.com lu.ma meetup.com splashthat.com doctolib.fr doctolib.de
  greenhouse.io greenhouse-mail.io lever.co ashbyhq.com smartrecruiters.com icims.com myworkday.com myworkdayjobs.com
  successfactors.com taleo.net workable.com workablemail.com bamboohr.com personio.de personio.com gusto.com rippling.com
  paylocity.com paychex.com service-now.com freshservice.com
  invoicecloud.com paymentus.com syf.com synchrony.com comenity.net cashstar.com`);

/** Most pages here show what a user wrote or sent, although the address does not set them apart from the company's own. */
const USERS_PAGES = setOf(`
  facebook.com fb.com m.me messenger.com instagram.com threads.net threads.com x.com twitter.com tiktok.com youtube.com
  youtu.be linkedin.com reddit.com pinterest.com snapchat.com twitch.tv medium.com github.com gitlab.com discord.com
  discord.gg t.me telegram.me wa.me whatsapp.com line.me lin.ee vk.com weibo.com paypal.me venmo.com cash.app revolut.me
  monzo.me gofundme.com patreon.com steamcommunity.com calendly.com we.tl wetransfer.com docusign.net
  adobesign.com echosign.com hellosign.com`);

/** The pages there that only the company writes. */
const COMPANY_PAGE = /^\/(?:(?:login|settings|help|hacked|recover|privacy|legal|policies|accounts)(?:\/|$)|$)/;

/** Any user of these services can send an invoice, with words and a telephone number of their own. */
const INVOICE = /^(?:paypal\.com\/invoice|squareup\.com\/pay-invoice)\//;

/** Organisations keep further domains for their mail and their divisions, with such a word beside their name. */
const SECOND_DOMAIN = setOf(`
  e em mail mails email emails mailer mailing news newsletter newsletters comms communication communications marketing crm
  group inc corp hq global usa uk local direct wireless owner family careers jobs`);
const SHORT_LINK_SUFFIX = /^(?:me|ly|to|io|la|link|app|social)$/;
const LONGEST_ABBREVIATION = 6;
/** Up to this length an abbreviation can be anything that starts with the right letter, as `sbux` does. */
const LONGEST_INITIALS = 4;
/**
 * Names this short were all taken long ago, and cost too much for a scam: `thd.co`, `3.cn`. That says nothing of a
 * sender, because many of them belong to providers where a mailbox is free.
 */
const LONGEST_RARE_NAME = 3;
/** A shorter word turns up inside other words by chance. */
const SHORTEST_BAIT = 6;
const BAIT_WORDS = [...setOf(STRONG_BAIT)].filter((word) => word.length >= SHORTEST_BAIT);

export function senderHost({ from }: Envelope): Location | null {
  const host = hostOf(from[0]?.split('@').at(-1) ?? '');
  return host && { ...host, isMailbox: true };
}

/** The name that was registered: `paypal-mail` of `www.paypal-mail.co.uk`. */
export const nameOf = ({ siteUnicode }: Location) => siteUnicode?.split('.', 1)[0] ?? '';

/** Each customer of Microsoft 365 gets a domain under onmicrosoft.com, which the Public Suffix List does not know. */
export const isTenant = (address: Location) => address.isTenant || address.site === 'onmicrosoft.com';

/** A form, a file store or a provider of free mailboxes, where all customers share one site. */
export const isSharedHost = (address: Location) => ownerOf(address).kind === 'open' && !isTenant(address);

/** Whether the address costs nothing or next to nothing, so that a scam can use it for a day. */
export const isCheap = (address: Location) =>
  isTenant(address) || isSharedHost(address) || !address.suffix || isThrowaway(address.suffix);

/** Whether the site's name itself asks for something, as `cancel-payee.com` does. */
export function isBait(address: Location): boolean {
  const name = nameOf(address);
  return asks(name) || (name.includes('-') && BAIT_WORDS.some((word) => name.includes(word)));
}

export const isSuspect = (address: Location) => isCheap(address) || isBait(address);

/** A listed organisation's or a public body's site, where nobody else can publish. */
export function isKnownSite(address: Location): boolean {
  if (isTenant(address) || isSharedHost(address)) return false;
  return /listed|public/.test(ownerOf(address).kind) || businessSite(address.site ?? '') !== undefined;
}

export const isHiredService = ({ site }: Location) => HIRED.has(site ?? '');

export const isUsersPage = ({ site, path = '/' }: Location) =>
  INVOICE.test(site + path) || (USERS_PAGES.has(site ?? '') && !COMPANY_PAGE.test(path));

/** `bby.me` for Best Buy, `wlgrn.com` for Walgreens. */
export function isAbbreviation({ written, site }: NamedOrganisation, address: Location): boolean {
  const short = keyOf(nameOf(address));
  const suffix = address.suffix ?? '';
  if (isTenant(address) || isSharedHost(address)) return false;
  if (!isEstablished(suffix) && !SHORT_LINK_SUFFIX.test(suffix)) return false;
  if (!short || short.length > LONGEST_ABBREVIATION) return false;
  if (short.length <= LONGEST_RARE_NAME && isEstablished(suffix) && !address.isMailbox) return true;
  const letters = short.length <= LONGEST_INITIALS && !/\d/.test(short) ? [short[0]] : [...short];
  const inOrder = new RegExp(`^${letters.map((letter, at) => (at ? `[^${letter}]*${letter}` : letter)).join('')}`);
  return [written, site.split('.', 1)[0] ?? ''].some((name) => inOrder.test(keyOf(name)));
}

/** A branch's or a dealer's site, `sparkasse-oberwald.de`, or a supplier's host for it, `britishgas.localz.io`. */
export function bearsName({ written }: NamedOrganisation, address: Location): boolean {
  const name = keyOf(written);
  const labels = address.hostUnicode?.split('.').map(keyOf) ?? [];
  return !isSuspect(address) && (keyOf(nameOf(address)).includes(name) || labels.includes(name));
}

/** A mail provider's customers write from its bare domain, or in China from `vip.`. `alerts.comcast.net` is its own. */
export function isProvidersOwnHost(organisation: NamedOrganisation, address: Location): boolean {
  const isSubdomain = address.hostKey !== address.site && !address.hostKey?.startsWith('vip.');
  return (
    Boolean(address.isMailbox) && isSubdomain && !isTenant(address) && ownershipBy(organisation, address) === 'hosted'
  );
}

/** `email-marriott.com`, `samsungusa.com`. */
export function isSecondDomain({ written, parties }: NamedOrganisation, address: Location): boolean {
  const own = keyOf(nameOf(address));
  const names = [written, ...parties.map(({ name }) => name)].map(keyOf);
  return !isCheap(address) && names.some((name) => own.includes(name) && SECOND_DOMAIN.has(own.replace(name, '')));
}

/** Whether the link ends on a page that only the organisation can have written. */
export function endsOnOwnPage(organisation: NamedOrganisation, { destination, forwards, wrappers }: Report): boolean {
  if (!destination || forwards || wrappers.some(({ role }) => role === 'proxy')) return false;
  // The page may send the reader on to an address in its query.
  const isElsewhere = (value: string) => /^(?:https?:)?\/\//i.test(value) && readSite(value) !== destination.site;
  if (destination.query.some(({ value }) => isElsewhere(value))) return false;
  return !destination.isOpenHost && !isUsersPage(destination) && ownershipBy(organisation, destination) === 'own';
}
