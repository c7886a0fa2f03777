// The links of mail trackers that run on a sender's own host. Model-compiled: vendors are inferred from the shapes.
import { segmentAt } from '../finders.ts';
import type { Format } from '../format.ts';
import { base64, jsonField, percent } from '../steps.ts';
import { ACTIVE_CAMPAIGN, CUSTOMER_IO, KIT, MAILGUN, MANDRILL, SELZY } from './mail-trackers.ts';

/** With neither `params` nor `find`, the target is hidden. */
export interface Shape extends Pick<Format, 'name' | 'params' | 'find' | 'steps'> {
  /** Tested against the path and query together. All patterns are joined into one, so they take no flags. */
  pattern: RegExp;
}

export const SHAPES: Shape[] = [
  { name: 'Amazon SES', pattern: /^\/C?L\d\/(?:https?|mailto|tel)(?::|%3[aA])/, find: segmentAt(2), steps: [percent] },
  { name: 'Sailthru', pattern: /^\/click\/\d+\.\d+\/[\w=-]+\//, find: segmentAt(3), steps: [percent, base64] },
  { ...KIT, pattern: /^\/[a-z\d]{10,}\/[a-z\d]{10,}\/(?:aHR0c|bWFpbHRv)/ },
  { ...MAILGUN, pattern: /^\/c\/eJ[\w-]{20}/ },
  { ...CUSTOMER_IO, pattern: /^\/e\/c\/eyJ/ },
  { ...MANDRILL, pattern: /^\/track\/click\/\d+\/[^/?]*\?/ },
  { ...ACTIVE_CAMPAIGN, pattern: /^\/Prod\/link-tracker\?/ },
  { ...SELZY, pattern: /^\/[a-z]{2}\/(?:mail_link|go2_link)_tracker\?/ },
  { name: 'Iterable', pattern: /^\/u\/click\?_t=/ },
  { name: 'Iterable', pattern: /^\/[a-z]\/c\/[\w-]{32}/ },
  { name: 'WordPress.com', pattern: /^\/bar\/\?(?:[^&]*&)*redirect_to=/, params: ['redirect_to'] },
  {
    name: 'WordPress.com',
    pattern: /^\/(?:[\w-]+\/?)?\?action=user_content_redirect&/,
    params: ['encoded_url'],
    steps: [percent, base64],
  },
  { name: 'Amazon', pattern: /^\/gp\/[rf]\.html\?/, params: ['U'] },
  { name: 'Substack', pattern: /^\/redirect\/2\/eyJ/, find: segmentAt(3, '.'), steps: [base64, jsonField('e')] },
  { name: 'Ghost', pattern: /^(?:\/[\w-]+)?\/r\/[\da-f]{8}\/?\?m=/ },
  { name: 'SendGrid', pattern: /^\/(?:uni\/)?(?:(?:ls|wf)\/click\?upn=|ss\/c\/.)/ },
  { name: 'SparkPost', pattern: /^\/f\/(?:[\w-]+\/)?a\/[\w-]+(?:~~|%7[eE]%7[eE])\// },
  { name: 'Salesforce Marketing Cloud', pattern: /^\/\?qs=[\w%+/=-]{32}/ },
  { name: 'Salesforce Pardot', pattern: /^\/e\/\d+\/[^/]+\/\w+\/\d+(?:\/h\/|\?h=)/ },
  { name: 'Campaign Monitor', pattern: /^\/t\/[a-z]-[il]-[a-z\d]+-[a-z\d]+/ },
  { name: 'Brevo', pattern: /^\/(?:mk|tr)\/cl\/./ },
  { name: 'Adobe Campaign', pattern: /^\/r\/\?id=[ht][\da-f]{4}/ },
  { name: 'HubSpot', pattern: /^\/(?:e[123]t\/|events\/public\/v1\/(?:encoded\/)?track\/)./ },
  { name: 'Responsys', pattern: /^\/pub\/a?cc\?_ri_=/ },
  { name: 'Eloqua', pattern: /^\/e\/er\?(?:[^&]*&)*lid=\d/ },
  { name: 'Klaviyo', pattern: /^\/l\/[\dA-Z]{26}_\d/ },
  { name: 'Optimizely', pattern: /^\/go\/\d+\/[\dA-Z]+-[\dA-Z]+-[\w-]+\.html/ },
  { name: 'Elaine', pattern: /^\/go\/[a-z\d]{24,}\/\d+/ },
  { name: 'Inxmail', pattern: /^\/(?:inxmail\d*\/)?d(?:\/d\.\w+)?\?\w{24}/ },
  { name: 'CleverReach', pattern: /^\/c\/\d{5,}\/[\da-f]{8,}-[a-z\d]{5,}(?:$|[?#])/ },
  { name: 'Selligent', pattern: /^(?:\/\w+)?\/optiextension\.dll\?/ },
  { name: 'Cheetah Digital', pattern: /^\/rts\/go2\.aspx\?/ },
  { name: 'Movable Ink', pattern: /^\/p\/[cr]p\/[\da-f]{8}/, params: ['url'] },
  { name: 'GetResponse', pattern: /^\/click\.html\?x=/ },
  { name: 'phpList', pattern: /^(?:\/[\w-]+){0,2}\/lt\.php\?/ },
  { name: 'Mailchimp', pattern: /^\/track\/click\?u=/ },
  { name: 'Mailjet', pattern: /^\/lnk\/[\w-]{20,}\/\d+\// },
  { name: 'MailerLite', pattern: /^\/link\/c\/YT0/ },
  { name: 'Marketo', pattern: /^\/(?:dc\/[\w=-]{40,}\/)?[MNO][\w-]{14}AAA[\w-]{40}/ },
  { name: 'Emarsys', pattern: /^\/u\/nrd\.php\?p=/ },
  { name: 'Acoustic', pattern: /^\/(?:ctt\?(?:m|kn|ms)=|els\/v\d\/.)/ },
  { name: 'Mapp', pattern: /^\/re\?l=[\dA-Z]\w{12}/ },
  { name: 'Elastic Email', pattern: /^\/tracking\/click\?d=/ },
  { name: 'Intercom', pattern: /^\/via\/e\?ob=/ },
  { name: 'Mautic', pattern: /^\/r\/[\da-f]{20,}\?ct=/ },
  { name: 'MailPoet', pattern: /^\/\?mailpoet_router&endpoint=track&action=click&/ },
  { name: 'listmonk', pattern: /^\/link(?:\/[\da-f-]{36}){3}/ },
];
