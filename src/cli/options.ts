import { parseArgs } from 'node:util';
import type { Asking, Secret } from '../core/report.ts';
import { parseUrl } from '../core/url/parse.ts';
import { readSiteList } from '../core/url/site-list.ts';
import { UserError } from './errors.ts';
import { isFileArgument, linksInArgument } from './input/argument.ts';

export const OPTIONS = {
  file: { type: 'string', short: 'f', value: 'FILE', multiple: true, help: 'cliHelpFile' },
  text: { type: 'string', value: 'TEXT', help: 'cliHelpText' },
  page: { type: 'string', value: 'URL', help: 'cliHelpPage' },
  protect: { type: 'string', value: 'SITE', multiple: true, help: 'cliHelpProtect' },
  asking: { type: 'string', value: 'NAME=TEXT', multiple: true, help: 'cliHelpAsking' },
  follow: { type: 'boolean', help: 'cliHelpFollow' },
  'by-message': { type: 'boolean', help: 'cliHelpByMessage' },
  full: { type: 'boolean', help: 'cliHelpFull' },
  brief: { type: 'boolean', help: 'cliHelpBrief' },
  why: { type: 'boolean', help: 'cliHelpWhy' },
  json: { type: 'boolean', help: 'cliHelpJson' },
  csv: { type: 'boolean', help: 'cliHelpCsv' },
  reveal: { type: 'boolean', help: 'cliHelpReveal' },
  help: { type: 'boolean', short: 'h', help: 'cliHelpHelp' },
  version: { type: 'boolean', short: 'v', help: 'cliHelpVersion' },
} as const;

type Name = keyof typeof OPTIONS;

export interface Input {
  kind: 'argument' | 'file';
  /** The argument itself, or the path of a file or folder; `-` is standard input. */
  name: string;
}

export interface Options {
  /** In the order given. */
  inputs: Input[];
  context: { text: string | undefined; page: string | undefined; protect: string[]; asking: Asking | undefined };
  has(name: Name): boolean;
}

const CONFLICTS: [Name, Name][] = [
  ['full', 'brief'],
  ['reveal', 'brief'],
  ['csv', 'json'],
  ['by-message', 'full'],
  ['by-message', 'why'],
  ['by-message', 'asking'],
  ['csv', 'why'],
];

const isName = (name: string): name is Name => Object.hasOwn(OPTIONS, name);
const addressIn = (value: string) => parseUrl(linksInArgument(value)[0]?.href ?? '');

function pageOf(value: string): string {
  const url = addressIn(value);
  if (!url || url.protocol === 'mailto:') throw new UserError('cliBadPage', { value });
  return url.href;
}

function sitesOf(list: string): string[] {
  const { sites, unreadable } = readSiteList(list);
  if (unreadable.length || !sites.length) throw new UserError('cliBadSite', { value: unreadable[0] ?? list });
  return sites;
}

const SECRETS: Secret[] = ['password', 'card', 'code', 'phrase'];

/** From pairs such as `title=PayPal`, with the names of the library's `asking`. */
function askingOf(pairs: string[], linkText: string | undefined): Asking {
  const asking: Asking = { secret: 'password', linkText };
  for (const pair of pairs) {
    const [, name, value = ''] = /^(\w+)=(.*)$/s.exec(pair) ?? [];
    const secret = name === 'secret' && SECRETS.find((each) => each === value);
    if (secret) asking.secret = secret;
    else if (name === 'links') asking.links = [...(asking.links ?? []), value];
    else if (name === 'title' || name === 'heading' || name === 'logo' || name === 'icon' || name === 'copyright') {
      asking[name] = value;
    } else throw new UserError('cliBadAsking', { value: pair });
  }
  return asking;
}

type Tokens = NonNullable<ReturnType<typeof parseArgs>['tokens']>;

function inputsIn(tokens: Tokens, isByMessage: boolean, page: string | undefined): Input[] {
  const inputs: Input[] = [];
  for (const token of tokens) {
    if (token.kind === 'option' && token.name === 'file') inputs.push({ kind: 'file', name: token.value ?? '' });
    if (token.kind !== 'positional') continue;
    const expectsFiles = isByMessage || inputs.at(-1)?.kind === 'file';
    const isFile = token.value === '-' || isFileArgument(token.value, { expectsFiles, page });
    inputs.push({ kind: isFile ? 'file' : 'argument', name: token.value });
  }
  return inputs;
}

export function readOptions(args: string[]): Options {
  // Not strict, because Node's own messages are neither translated nor escaped.
  const { tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const given = new Map<Name, string[]>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, value, rawName: option } = token;
    if (!isName(name)) throw new UserError('cliUnknownOption', { option });
    const takesValue = OPTIONS[name].type === 'string';
    const isMissing = value === undefined || (!token.inlineValue && /^--[a-z][a-z-]*$/.test(value));
    if (takesValue && isMissing) throw new UserError('cliNeedsValue', { option });
    if (!takesValue && value !== undefined) throw new UserError('cliTakesNoValue', { option });
    if (takesValue && given.has(name) && !('multiple' in OPTIONS[name]))
      throw new UserError('cliGivenTwice', { option });
    given.set(name, [...(given.get(name) ?? []), value ?? '']);
  }
  const conflict = CONFLICTS.find((names) => names.every((name) => given.has(name)));
  if (conflict) throw new UserError('cliConflict', { option: `--${conflict[0]}`, other: `--${conflict[1]}` });
  const protect = (given.get('protect') ?? []).flatMap(sitesOf);
  const page = given.get('page')?.map(pageOf)[0];
  const text = given.get('text')?.[0];
  const pairs = given.get('asking');
  return {
    inputs: inputsIn(tokens, given.has('by-message'), page),
    context: { text: pairs ? undefined : text, page, protect, asking: pairs && askingOf(pairs, text) },
    has: (name) => given.has(name),
  };
}
