// The words by which a message's claim is read. Model-compiled, with a line or two for each of English, German, Spanish,
// French, Italian, Portuguese, Dutch and Polish, Japanese, Chinese and Korean. A hyphen joins the words of a phrase, and
// a star stands for any ending.
import { withoutAccents } from '../core/names/letters.ts';

/** The form in which text is compared with these words. */
export const fold = (text: string) =>
  withoutAccents(text.normalize('NFKC').toLowerCase()).normalize('NFC').replaceAll('ß', 'ss').replaceAll('’', "'");

/** East Asian scripts put no spaces between words, so only a Latin word has edges. */
function patternOf(phrase: string): string {
  const start = /^[a-z*]/.test(phrase) ? '(?<![a-z])' : '';
  const end = /[a-z]$/.test(phrase) ? '(?![a-z])' : '';
  return start + phrase.replaceAll('-', '[ -]').replaceAll('*', '[a-z]*') + end;
}

/** The longest phrase first, so that "thank you" is taken whole. */
function anyOf(phrases: string): string {
  const sorted = fold(phrases)
    .trim()
    .split(/\s+/)
    .sort((a, b) => b.length - a.length);
  return `(?:${sorted.map(patternOf).join('|')})`;
}

/** Something is wrong with an account, a payment or a delivery, or money is to be had. */
const TROUBLE = `
  suspen* lock locked unlock* block blocked unblock* restrict* limited disabl* deactivat* reactivat* frozen freeze paused on-hold held
  expir* fail* declin* unpaid overdue outstanding penalt* unusual suspicious unauthori* fraud* compromis* not-you
  wasn't-you did-not didn't unable could-not couldn't cannot-be incomplete invalid missed missing redeliver* resched* rebook*
  verif* validat* password* restore refund* rebate eligible won winner prize deleted terminat* violat* recall new-device
  problem* not-your dispute* quarantin* disconnect* at-risk
  *gesperrt sperr* entsperr* eingeschränkt deaktiv* reaktiv* abgelaufen läuft fehlgeschlagen nicht-zugestellt konnte offen*
  *gebühr* mahnung ungewöhnlich* verdächtig* legitim* passwort *erstattung erneuer* korrigier* *abgleich
  bloque* desbloque* limitad* caduc* pendiente* impag* adeudo multa* no-se-ha-podido no-pudimos no-ha-sido no-reconoce no-autorizado
  inusual sospechos* incomplet* vencid* detenid* retenid* contraseña reembolso devolución
  bloqué* impayé* refusé* échec retard n'a-pas-pu amende* rembours* mot-de-passe régularis* renouvel* échéance
  sospes* blocc* sblocc* scad* anomal* non-riuscit* mancat* non-saldato giacenza rimborso
  pendente retid* taxad* regulariz* senha resgat*
  geblokkeerd verloop* verlopen vastgehouden mislukt terugg* zablok* dopłat* wstrzyman* wygas*
  停止 制限 規制 ロック 凍結 未払 未納 滞納 不正 異常 不在 不明 失効 期限 できません 問題 本人確認 再配達 還付 退会 当選 パスワード
  冻结 凍結 停用 禁用 异常 過期 过期 到期 逾期 清零 欠费 未能 无法 無法 验证 驗證 认证 密码 密碼 退款 中奖 丢失 理赔
  정지 차단 만료 미납 불가 과태료 환급 비밀번호`;

/** What the reader is asked to do about it. */
const ACTION = `
  sign-in log-in login log-on confirm* update* pay settle secure cancel* claim* redeem renew* review* appeal apply activat* deposit
  provide enroll acknowledge collect accept recogni* congratulations selected chosen
  anmeld* einlogg* bestätig* aktualisier* *zahlen verläng* beantrag* aktivier* freischalt* *prüfen
  acced* ingres* inicie actuali* pague pagar abone solicit* renuev* renov*
  connectez* mettez mettre-à-jour payez réglez activez remplissez choisi*
  conferm* aggiorn* paga rinnov*
  acesse atualiz*
  inlog* bevestig* betaal* zaloguj* potwierd* zapłać opłać
  ログイン 確認 更新 支払 手続 同意
  登录 登入 确认 支付 缴 繳 完善 升级 兑换 领取
  로그인 확인 납부 인증`;

/** What a scam is after. Beside an organisation's name, asking for it is as telling as trouble is. */
const DETAILS = `
  your-details your-information your-identity your-account your-card payment-details billing-details sign-in-to log-in-to
  ihre-daten ihre-identität ihr-konto zahlungsdaten sus-datos tus-datos su-cuenta tu-cuenta vos-coordonnées
  vos-informations votre-compte tuoi-dati suoi-dati seus-dados sua-conta uw-gegevens 個人情報 支払い方法 个人信息`;

/** Speaks to the reader. Japanese, Korean and Polish seldom use a pronoun, so their polite forms count. */
const READER = `
  you your please bitte por-favor veuillez ihr ihre* sie dein* su sus tu tus usted vous votre vos sua suo tuo tua seu você uw je jouw twoj* twój
  お客様 ます ください 下さい 您 你 고객 바랍니다 세요`;

/** Organisations say "we". */
const WRITER = `i-am i'm i've i'll i-have i-was i-think i-got i-just i-can for-me ich mir j'ai moi yo`;

/** What an organisation writes around its name when it signs, besides the words that the core knows from sign-in pages. */
const SIGNATURE = `
  alerts fraud free msg freemsg reminder final notification* notices important warning dept department office division care
  safety trust protection billing accounts rewards talent recruit* careers hiring admin* system no-reply noreply mailer
  info news update updates resolution compliance renewal* deliveries logistics all-rights-reserved llc corp limited na
  thank-you thanks regards kind best sincerely yours
  ihr ihre dein deine hinweis wichtig mitteilung kundenbetreuung abteilung mit-freundlichen-grüßen viele-grüße se
  informa aviso alerta atención equipo servicio notificaci* atentamente gracias saludos sa
  équipe alerte cordialement merci votre avviso servizio assistenza spa equipe atendimento klantenservice
  株式会社 カスタマー センター 事務局 からのお知らせ より 重要 お知らせ
  有限公司 通知 提醒 团队 團隊 服务 服務 고객센터 안내 web발신 국외발신`;

/** Leads up to a way of paying, shipping or keeping in touch: "Pay by card or PayPal", "Review us on Google". */
const MEANS = `
  by with via through using accept* take mit per über con por mediante acepta* avec par tramite com pelo pela met przez
  us-on uns-auf uns-bei síguenos-en nous-sur 支持 使用 通过`;

/** The parts of the reader's own organisation that mail is most often passed off as. */
const DEPARTMENT = `
  it-help* it-support it-service* it-department it-team it-admin* it-security helpdesk help-desk service-desk hr
  human-resources payroll webmail mailbox mail-admin* email-admin* e-mail-admin* mail-server email-server mail-support
  email-support email-security system-admin* administrator
  it-abteilung personalabteilung systemadministrator recursos-humanos soporte-técnico administrador ressources-humaines
  service-informatique risorse-umane 人事部 システム管理者 メール管理者 管理员 管理員 财务部 人力资源`;

/** Banks, carriers and authorities, when they go unnamed. */
const TRADE = `
  bank banking debit-card credit-card toll* dmv traffic-ticket penalty-charge court tax customs benefits parcel package
  shipment courier postal
  *bank online-banking finanzamt zoll* maut* bußgeld* paket* sendung
  banco banca hacienda multa* peaje aduana* paquete banque impôt* amende* péage colis livreur
  pedaggio pacco pedágio alfândega encomenda cnh pakket belasting* paczk* przesyłk*
  銀行 税 荷物 配達 银行 医保 社保 快递 快遞 包裹 快件 高速 은행 택배 보험 과태료`;

const CALL = `
  call* ring phone* dial helpline contact* anruf* ruf* telefon* tel hotline llam* appel* chiam* ligue bel zadzwoń
  電話 电话 致电 拨打 전화`;

const isTrouble = new RegExp(anyOf(TROUBLE));
const isAction = new RegExp(anyOf(ACTION));
const isDetails = new RegExp(anyOf(DETAILS));
const isReader = new RegExp(anyOf(READER));
const isWriter = new RegExp(anyOf(WRITER));
const isDepartment = new RegExp(anyOf(DEPARTMENT));
const isTrade = new RegExp(anyOf(TRADE));
const isCall = new RegExp(anyOf(CALL));
const signatureWord = new RegExp(`^${anyOf(SIGNATURE)}+$`);
const signatureInEastAsian = new RegExp(anyOf(SIGNATURE.replace(/(?<=\s)[^\s\u3000-\uD7AF]+(?=\s)/g, '')), 'gi');
const endsInReader = new RegExp(`${anyOf(READER)} $`);
/** "A problem with your PayPal account" names no way to pay. Up to four words may stand between, as in a list. */
const endsInMeans = new RegExp(`${anyOf(MEANS)}(?! ${anyOf(READER)}) ?(?:[^\\s.:!?。]+ ){0,4}[^\\s.:!?。]*$`);

export const tellsOfTrouble = (text: string) => isTrouble.test(fold(text));

/** Whether the text tells of trouble, or asks the reader to sign in, pay, confirm or the like. */
export const asks = (text: string) => tellsOfTrouble(text) || isAction.test(fold(text));

export const namesDetails = (text: string) => isDetails.test(fold(text));

export const addressesReader = (text: string) => isReader.test(fold(text));

export const isPersonal = (text: string) => isWriter.test(fold(text));

export const namesDepartment = (text: string) => isDepartment.test(fold(text));

export const namesTrade = (text: string) => isTrade.test(fold(text));

/** `before` is the text that leads up to a name. */
export const isNamedAsMeans = (before: string) => endsInMeans.test(fold(before));

/** "Your Steam account". */
export const isNamedAsReaders = (before: string) => endsInReader.test(fold(before));

/** The longest phrase in `SIGNATURE`. */
const MOST_WORDS_IN_PHRASE = 3;

/** "PayPal Fraud Department" without its last two words. */
export function withoutSignatureWords(phrase: string): string {
  const words = phrase.replace(signatureInEastAsian, ' ').split(/[\s,]+/);
  const kept: string[] = [];
  while (words.length) {
    let count = MOST_WORDS_IN_PHRASE;
    while (count && !signatureWord.test(fold(words.slice(0, count).join(' ')))) count--;
    if (count) words.splice(0, count);
    else kept.push(...words.splice(0, 1));
  }
  return kept.join(' ').trim();
}

/** At least seven digits, in the groups that telephone numbers are written in. Dates and amounts have fewer. */
const PHONE_NUMBER = /(?<![\w.,-])(?:\+|\()?\d(?:[ .()-]{0,2}\d){6,13}(?!\w)/g;
const DATE = /^\d{1,4}([.-])\d\d?\1\d{1,4}$/;

/** Order numbers look the same, so a number counts only with a country code, or in a text that speaks of calling. */
export const givesPhoneNumber = (text: string) =>
  (text.normalize('NFKC').match(PHONE_NUMBER) ?? []).some(
    (number) => !DATE.test(number) && (number.startsWith('+') || isCall.test(fold(text))),
  );
