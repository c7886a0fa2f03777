import type { HostParts } from '../url/host.ts';

/** Suffixes under which only governments, universities and banks can register. */
const RESTRICTED =
  /(?:^|\.)(?:gov|edu|mil|int|bank|(?:gov|gob|gouv|govt|mil)\.[a-z]{2}|go\.(?:jp|kr|id|th)|ac\.(?:uk|jp|kr|nz|at|il|th|za)|edu\.(?:au|cn|hk|sg|tw|mx|ar|br|tr|my)|lg\.jp|gv\.at|nhs\.uk|bank\.in)$/;

const CLASSIC = /^(?:com|net|org|gov|edu|(?:com?|org|net|gov|gob|edu|ac|ne|or|go)\.[a-z]{2})$/;

/** A suffix that is read as one wherever it stands. A country's two letters may be a language or a region. */
export const isClassic = (suffix: string) => CLASSIC.test(suffix);

const WIDELY_USED =
  /^(?:[a-z]{2}|info|biz|app|dev|shop|store|online|site|xyz|top|club|cloud|tech|blog|news|bank|cat|eus|swiss|berlin|hamburg|bayern|wien|london|tokyo|xn--.+)$/;

/** Whether `name.suffix` reads as a site, and not as two words (`user.name`, `report.zip`). */
export const readsAsSuffix = (suffix: string) => suffix.includes('.') || isClassic(suffix) || WIDELY_USED.test(suffix);

/** The suffixes that people expect after `www.name.` */
export const isUsual = (suffix: string) => suffix === 'de' || isClassic(suffix);

/** Countries' suffixes that are given away, or sold to the world like generic ones. */
const SOLD_WORLDWIDE = /^(?:tk|ml|ga|cf|gq|cc|pw|su|ws|to|ly|me|io|la|nu|vu|gd|sx|st|(?:my|biz|web)\.id)$/;

/** Com, net, org or a country's suffix: where a large organisation is likely to hold its own name. */
export const isEstablished = (suffix: string) =>
  /^(?:com|net|org|(?:.+\.)?[a-z]{2})$/.test(suffix) && !SOLD_WORLDWIDE.test(suffix);

/** Generic suffixes on which honest businesses commonly live, or that cost too much to throw away. Model-compiled. */
const IN_BUSINESS_USE =
  /^(?:io|me|app|dev|cloud|tech|biz|edu|gov|bank|travel|jobs|coop|cat|eus|swiss|aero|museum|law|health|clinic|studio|design|academy|school|church|software|berlin|hamburg|bayern|wien|london|paris|nyc|scot|wales)$/;

/** Whether names there are so cheap that scams use one for a day. */
export const isThrowaway = (suffix: string) => !isEstablished(suffix) && !IN_BUSINESS_USE.test(suffix);

/** A government's own domain that serves its bodies as a suffix, although no list of suffixes has it: `gov.on.ca`. */
const GOVERNMENT = /^(?:gov|gob|gouv|govt)\.(?:(?:[a-z]{2}\.)?[a-z]{2}|taipei|wales|cymru|scot)$/;

/** Only governments, universities and banks can have such a host. */
export const isPublicBody = ({ site, suffix, isTenant }: HostParts) =>
  suffix !== null &&
  (RESTRICTED.test(suffix) || (!isTenant && GOVERNMENT.test(site ?? '') && !SOLD_WORLDWIDE.test(suffix)));

/** Top-level domains that a listed organisation keeps for itself. Others, such as `.live` and `.ing`, are sold to anyone. */
export const isBrandSuffix = (suffix: string) =>
  /^(?:google|youtube|gmail|android|chrome|microsoft|xbox|azure|bing|apple|amazon|aws|netflix|barclays|barclaycard|hsbc|bbva|bnpparibas|bradesco|itau|citi|chase|amex|americanexpress|visa|dhl|fedex|ups|sap|ibm|cisco|oracle|dell|samsung|sony|canon|yandex|yahoo|baidu|alibaba|allianz|axa|bmw|audi|lidl|edeka|sncf|leclerc|orange|sbi|jcb|ntt|softbank|sky|bbc|nike|walmart)$/.test(
    suffix,
  );
