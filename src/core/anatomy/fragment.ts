import type { Decoder } from '../url/charset.ts';
import { splitQuery } from '../url/parameters.ts';
import { type Shortened, shorten, type Text, textOf, type Value, valuesOf } from './values.ts';

/** What `#:~:text=prefix-,start,end,-suffix` highlights. */
export interface Passage {
  start: string;
  end: string | null;
}

export interface FragmentFacts {
  /** A place in the page. */
  anchor: Text | null;
  /** A view of a web app: the `/a` of `#/a?b=1` or `#!/a`. */
  route: Text | null;
  /** The route's parameters, or those of a fragment that is nothing else. */
  params: Shortened<Value>;
  passages: Shortened<Passage>;
}

function cutAt(text: string, separator: string): [string, string] {
  const at = text.indexOf(separator);
  return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at + separator.length)];
}

function passageOf(directive: string, decode: Decoder): Passage {
  const [start = '', end] = directive.split(',', 4).filter((term) => !term.endsWith('-') && !term.startsWith('-'));
  return { start: decode(start).text, end: end ? decode(end).text : null };
}

/** `fragment` is still escaped, and has no `#`. */
export function fragmentFacts(fragment: string, decode: Decoder, mostRows: number): FragmentFacts {
  const [ordinary, directives] = cutAt(fragment, ':~:');
  const isRoute = /^[/!]/.test(ordinary);
  const isPairs = /^[\w.-]{1,64}=[^=]/.test(ordinary);
  const [route, query] = isRoute ? cutAt(ordinary, '?') : ['', isPairs ? ordinary : ''];
  const texts = splitQuery(directives).filter(({ name }) => name === 'text');
  return {
    anchor: isRoute || isPairs || (directives && !ordinary) ? null : textOf(ordinary, decode),
    route: isRoute ? textOf(route, decode) : null,
    params: valuesOf(splitQuery(query), { decode, mostRows, plusIsSpace: true }),
    passages: shorten(texts, mostRows, ({ value }) => passageOf(value, decode)),
  };
}
