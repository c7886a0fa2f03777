import type { Decoder } from '../charset/decoder.ts';
import { splitQuery } from '../url/parameters.ts';
import { firstRows, type Rows, type Text, textOf, type Value, valuesOf } from './values.ts';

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
  params: Rows<Value>;
  passages: Rows<Passage>;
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
export function fragmentFacts(fragment: string, decode: Decoder): FragmentFacts {
  const [own, directives] = cutAt(fragment, ':~:');
  const isRoute = /^[/!]/.test(own);
  const isPairs = /^[\w.-]{1,64}=[^=]/.test(own);
  const [route, query] = isRoute ? cutAt(own, '?') : ['', isPairs ? own : ''];
  const texts = splitQuery(directives).filter(({ name }) => name === 'text');
  return {
    anchor: isRoute || isPairs || (directives && !own) ? null : textOf(own, decode),
    route: isRoute ? textOf(route, decode) : null,
    params: valuesOf(splitQuery(query), { decode, plusIsSpace: true }),
    passages: firstRows(texts, ({ value }) => passageOf(value, decode)),
  };
}
