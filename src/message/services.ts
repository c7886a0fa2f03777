// Sites whose name does not say whose message or page it is. Model-compiled.
import type { Location } from '../core/sites/owner.ts';

const setOf = (sites: string) => new Set(sites.trim().split(/\s+/));

/** Organisations hire these to send their mail and texts, and to run their surveys, tracking, bookings and hiring. */
const HIRED = setOf(`
  mailchimpapp.com mailchimpapp.net mcsv.net mcdlv.net rsgsv.net mailchi.mp ccsend.com sendgrid.net amazonses.com
  mailgun.org brevosend.com sendinblue.com klaviyomail.com shopifyemail.com exacttarget.com cmail19.com cmail20.com
  createsend.com hubspotemail.net hs-send.com mktomail.com mailjet.com mlsend.com convertkit.com beehiiv.com substack.com
  ghost.io buttondown.email govdelivery.com intercom-mail.com zendesk.com freshdesk.com custhelp.com helpscoutapp.com
  attn.tv pscr.pt kla.io klclick.com sng.link smart.link
  qualtrics.com qemailserver.com qualtrics-survey.com medallia.com medallia.eu smg.com inmoment.com confirmit.com ipsos.com
  surveymonkeyuser.com trustpilot.com trustpilotmail.com bazaarvoice.com feefo.com yotpo.com
  narvar.com aftership.com parcellab.com route.com convey.com
  eventbrite.com cvent.com on24.com luma-mail.com lu.ma meetup.com splashthat.com doctolib.fr doctolib.de
  greenhouse.io greenhouse-mail.io lever.co ashbyhq.com smartrecruiters.com icims.com myworkday.com myworkdayjobs.com
  successfactors.com taleo.net workable.com workablemail.com bamboohr.com personio.de personio.com gusto.com rippling.com
  paylocity.com paychex.com service-now.com freshservice.com
  invoicecloud.com paymentus.com syf.com synchrony.com comenity.net cashstar.com`);

/** Most pages here are their users', although the address does not set them apart from the company's own. */
const SOCIAL = setOf(`
  facebook.com fb.com m.me messenger.com instagram.com threads.net threads.com x.com twitter.com tiktok.com youtube.com
  youtu.be linkedin.com reddit.com pinterest.com snapchat.com twitch.tv medium.com github.com gitlab.com discord.com
  discord.gg t.me telegram.me wa.me whatsapp.com line.me lin.ee vk.com weibo.com paypal.me venmo.com cash.app revolut.me
  monzo.me gofundme.com patreon.com steamcommunity.com calendly.com we.tl wetransfer.com`);

/** The pages there that only the company writes. */
const COMPANY_PAGE = /^\/(?:(?:login|settings|help|hacked|recover|privacy|legal|policies|accounts)(?:\/|$)|$)/;

export const isHiredService = ({ site }: Location) => HIRED.has(site ?? '');

export const isUsersPage = ({ site, path = '/' }: Location) => SOCIAL.has(site ?? '') && !COMPANY_PAGE.test(path);
