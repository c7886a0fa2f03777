const RESTRICTED =
  /(?:^|\.)(?:gov|edu|mil|int|bank|(?:gov|gob|gouv|govt|mil)\.[a-z]{2}|go\.(?:jp|kr|id|th)|ac\.(?:uk|jp|kr|nz|at|il|th|za)|edu\.(?:au|cn|hk|sg|tw|mx|ar|br|tr|my)|lg\.jp|gv\.at|nhs\.uk|bank\.in)$/;

/** Only governments, universities and banks can register there, so a likeness is a coincidence or a library's proxy. */
export const isRestricted = (suffix: string | null) => suffix !== null && RESTRICTED.test(suffix);

const CLASSIC = /^(?:com|net|org|gov|edu|(?:com?|org|net|gov|gob|edu|ac|ne|or|go)\.[a-z]{2})$/;

/** A suffix that is read as one wherever it stands. A country's two letters may be a language or a region. */
export const isClassic = (suffix: string) => CLASSIC.test(suffix);

const FAMILIAR =
  /^(?:[a-z]{2}|info|biz|app|dev|shop|store|online|site|xyz|top|club|cloud|tech|blog|news|bank|cat|eus|swiss|berlin|hamburg|bayern|wien|london|tokyo|xn--.+)$/;

/** Whether `name.suffix` reads as a site, and not as two words (`user.name`, `report.zip`). */
export const isFamiliar = (suffix: string) => suffix.includes('.') || isClassic(suffix) || FAMILIAR.test(suffix);

/** The suffixes that people expect after `www.name.` */
export const isUsual = (suffix: string) => suffix === 'de' || isClassic(suffix);

/** Countries' suffixes that are given away, or sold to the world like generic ones. */
const SOLD_WORLDWIDE = /^(?:tk|ml|ga|cf|gq|cc|pw|su|ws|to|ly|me|io|la|nu|vu|gd|sx|st)$/;

/** Com, net, org or a country's suffix: where a large organisation is likely to hold its own name. */
export const isEstablished = (suffix: string) =>
  /^(?:com|net|org|(?:.+\.)?[a-z]{2})$/.test(suffix) && !SOLD_WORLDWIDE.test(suffix);
