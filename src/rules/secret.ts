// Whether a field asks for a secret, from how the page describes it. What is typed into it is never seen.
import { withoutAccents, withoutInvisible } from '../core/names/letters.ts';
import type { Secret } from '../core/report.ts';

/** A field's attributes. Every one is untrusted. */
export interface Field {
  /** `textarea` for a textarea. */
  type?: string | undefined;
  autocomplete?: string | undefined;
  name?: string | undefined;
  id?: string | undefined;
  placeholder?: string | undefined;
  /** The text of its label, `aria-label`, `aria-labelledby` and `title`. */
  label?: string | undefined;
  inputmode?: string | undefined;
  maxlength?: string | undefined;
  /** Whether CSS hides its characters. */
  isMasked?: boolean | undefined;
}

/** Phrases may be written with or without their spaces. Latin ones match whole words; East Asian ones match anywhere. */
function anyOf(latin: string, eastAsian: string): RegExp {
  const either = (list: string) => list.trim().replace(/\s+/g, '|').replaceAll('-', ' ?');
  return new RegExp(`\\b(?:${either(latin)})\\b|${either(eastAsian)}`);
}

// Model-compiled, in English, German, Spanish, French, Italian, Portuguese, Japanese and Chinese.
const CARD = anyOf(
  `(?:credit|debit)?-card-(?:number|num|no|nr|code|verification|security) (?:credit|debit)-card$ cc-(?:number|num|no|cid)
  cvv cvc cvn csc ccv (?:kredit)?karten-(?:nummer|nr) (?:karten)?pruf(?:nummer|ziffer)
  num(?:ero)?-(?:de|da|do|di|della)?-(?:la|tu|su|votre|seu)?-(?:tarjeta|carte|carta|cartao) cryptogramme`,
  'カード番号 セキュリティコード 卡号 卡號',
);
/** These name a card's code if the field takes three or four digits, and otherwise a code sent to a phone. */
const SECURITY_CODE = anyOf(
  'security-code sicherheits-code codigo-de-segur(?:idad|anca) code-de-securite codice-di-sicurezza',
  '安全码 安全碼',
);
const CODE = anyOf(
  `t?otp (?:mfa|2-fa|sms|two-factor|auth|authentication|authenticator|verification|login|backup|recovery|digit)-code 2-fa
  one-time-(?:code|password|passcode|pin) (?:sms|m|push|photo|chip)-tan ^tan$ (?:einmal|bestatigungs|verifizierungs)-(?:code|passwort)
  (?:codigo|clave|code|codice)-(?:de|di|d)?-(?:verifica\\w*|autentica\\w*|authentification|sms|un-solo-uso|a-usage-unique|monouso)
  secret-(?:phrase|words) (?:frase|phrase)-secret[ae] mnemonic private-key`,
  'ワンタイム 認証コード 確認コード 認証番号 フレーズを入力 短信验证码 手机验证码 动态[码密口] 簡訊驗證碼 私钥',
);
/** These are only ever a wallet's. A "secret phrase", a "mnemonic" or a "private key" has other uses, and is a `code`. */
const PHRASE = anyOf(
  `(?:recovery|seed|backup|wallet|mnemonic|wiederherstellungs)-(?:phrase|words|seed) (?:12|24)-words?-(?:phrase|passphrase|seed|separated)
  (?:frase|phrase)-(?:de|di)?-(?:recuper\\w+|semilla|semente)`,
  'リカバリーフレーズ シードフレーズ 助记词 助記詞',
);
const PASSWORD = anyOf(
  `pass-(?:word|wd|code|phrase) pwd pin (?:pass|kenn)wort geheim(?:zahl|nummer) contrasena clave-(?:de-acceso|secreta)
  mot-de-passe code-(?:secret|confidentiel) senha palavra-passe`,
  'パスワード 暗証番号 密码 密碼',
);
/** These speak of a secret, or share a word with one, and ask for something else. */
const OTHER = anyOf(
  `e-?mail user-name user-id hint question search forgot\\w* captcha gift loyalty member\\w* rewards? library coupon promo\\w*
  postal zip pin-code holder expir\\w+ last-(?:4|four) gutschein\\w* kunden-karte\\w* regalo cadeau fidel\\w+`,
  'メールアドレス ギフト ポイント 会[員员] 邮箱 礼品',
);

const TAKES_NO_SECRET =
  /^(?:button|checkbox|color|date.*|email|file|hidden|image|month|radio|range|reset|search|submit|time|url|week)$/;
const LONGEST_DESCRIPTION = 200;
/** "1234 5678 9012 3456", or the same in dots or crosses. */
const CARD_SAMPLE = /^(?:[\dx•*]{4}[ -]){3}[\dx•*]{4}$/i;

/** `txtCardNum2` becomes `txt card num 2`. */
const wordsOf = (text = '') =>
  withoutInvisible(text.slice(0, LONGEST_DESCRIPTION))
    .normalize('NFKC')
    .replace(/[À-ɏ]+/g, withoutAccents)
    .replace(/(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z])(?=[A-Z][a-z]|\d)|(?<=\d)(?=[a-zA-Z])/g, ' ')
    .toLowerCase()
    .replace(/[\s!-/:-@[-`{-~’]+/g, ' ')
    .trim();

function secretNamedBy(words: string, maxlength: number): Secret | null {
  if (CARD.test(words)) return 'card';
  if (SECURITY_CODE.test(words)) return maxlength > 4 ? 'code' : 'card';
  if (PHRASE.test(words)) return 'phrase';
  if (CODE.test(words)) return 'code';
  return PASSWORD.test(words) ? 'password' : null;
}

/** A PIN counts as a `password`. */
export function secretOf(field: Field): Secret | null {
  const type = field.type?.toLowerCase() ?? '';
  const isMasked = type === 'password' || field.isMasked === true;
  if (TAKES_NO_SECRET.test(type) && !isMasked) return null;
  // `new-password` says nothing, since sites put it on any field to keep autofill away.
  const autocomplete = field.autocomplete?.toLowerCase() ?? '';
  if (/\bcc-(?:number|csc)\b/.test(autocomplete)) return 'card';
  if (autocomplete.includes('one-time-code')) return 'code';

  // What the user reads comes first. A name may only be that of the form: `password_reset[login]`.
  const lastPart = (name = '') => /\[([^[\]]+)\]$/.exec(name.slice(-LONGEST_DESCRIPTION))?.[1] ?? name;
  for (const words of [field.label, field.placeholder, lastPart(field.name), field.id].map(wordsOf)) {
    const secret = secretNamedBy(words, Number(field.maxlength));
    // "Enter the code that we sent by email" still asks for the code.
    if (!isMasked && OTHER.test(secret === 'code' ? words.replace(/e ?mail/g, '') : words)) return null;
    if (secret) return secret;
  }
  if (isMasked || autocomplete.includes('current-password')) return 'password';
  return CARD_SAMPLE.test(field.placeholder ?? '') ? 'card' : null;
}

const FEWEST_PHRASE_WORDS = 12;

/** A recovery phrase is often asked for word by word. */
const isNumberedWord = ({ label, placeholder, name, id }: Field) =>
  [label, placeholder, name, id].some((text) => /\b(?:word|seed|phrase|srp)\D{0,8}\d/.test(wordsOf(text)));

/** The first field's secret, or else any other's. A browser fills the card's number along with its holder's name. */
export function secretOfForm(fields: Field[]): Secret | null {
  if (fields.filter(isNumberedWord).length >= FEWEST_PHRASE_WORDS) return 'phrase';
  const fillsCard = fields.some(({ autocomplete = '' }) => /\bcc-/i.test(autocomplete));
  return fields.map(secretOf).find(Boolean) ?? (fillsCard ? 'card' : null);
}

const SEARCH = anyOf('search\\w* q query suche\\w* buscar busca recherche\\w* cerca pesquisa\\w*', '検索 搜索 搜尋');

export const isSearchBox = ({ type, name, id, label, placeholder }: Field) =>
  [type, name, id, label, placeholder].some((text) => SEARCH.test(wordsOf(text)));
