// Where a script says in so many words that it sends the page. Nothing is run, so a computed address is not found.

const LITERAL = String.raw`(?<quote>["'\x60])(?<literal>(?:(?!\k<quote>)[^\\\n]|\\[^]){1,9999})\k<quote>(?<plus>\s{0,99}\+)?`;
const NAME = String.raw`[a-z_$][\w$]{0,99}`;
const member = (names: string) => String.raw`(?:\s{0,99}\.\s{0,99}(?:${names})|\[["'](?:${names})["']\])`;
const WINDOW = `(?:window|document|top|parent|self|opener|globalThis)`;
/** Not `event.location` or `var location`, which are a place in a calendar. */
const LOCATION = String.raw`(?:\b${WINDOW}${member('location')}|(?<![\w$.]|(?:let|const|var) )location)`;
const NAVIGATION = new RegExp(
  String.raw`${LOCATION}(?:${member('href')}?\s{0,99}=|${member('assign|replace')}\s{0,99}\()\s{0,99}(?:${LITERAL}|(?<name>${NAME}))`,
  'gi',
);
const VARIABLE = new RegExp(String.raw`(?<![\w$.])(?<name>${NAME})\s{0,99}=\s{0,99}${LITERAL}`, 'gi');
const ESCAPE = /\\(?:x([\da-f]{2})|u([\da-f]{4})|u\{0*([\da-f]{1,5})\}|([0-3][0-7]{2}|[0-7]{1,2})|(.))/gis;
const CONTROLS: Record<string, string> = { n: '\n', r: '\r', t: '\t', '\n': '' };
const HAS_WHOLE_HOST = /\/\/[^/\\?#]+[/\\?#]/;

const unescaped = (literal: string) =>
  literal.replace(ESCAPE, (_, byte?: string, unit?: string, point?: string, octal?: string, other = '') => {
    const digits = byte ?? unit ?? point ?? octal;
    return digits ? String.fromCodePoint(Number.parseInt(digits, octal ? 8 : 16)) : (CONTROLS[other] ?? other);
  });

/** Scams add the reader's mail address to a fixed start. That start is an address once its host is complete. */
function addressIn({ quote, literal = '', plus }: Record<string, string | undefined>): string[] {
  const [start = '', ...computed] = quote === '`' ? literal.split('${') : [literal];
  const address = unescaped(start);
  return (plus || computed.length) && !HAS_WHOLE_HOST.test(address) ? [] : [address];
}

/** The literal addresses that `script` gives to `location`, directly or through one variable. */
export function navigationsIn(script: string): string[] {
  const navigations = Array.from(script.matchAll(NAVIGATION), ({ groups = {} }) => groups);
  const names = new Set(navigations.flatMap(({ name }) => name ?? []));
  const variables = names.size ? Array.from(script.matchAll(VARIABLE), ({ groups = {} }) => groups) : [];
  const literals = [
    ...navigations.filter(({ name }) => !name),
    ...variables.filter(({ name = '' }) => names.has(name)),
  ];
  return literals.flatMap(addressIn);
}
