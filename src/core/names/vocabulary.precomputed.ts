// The build runs this file and bundles only its result. Model-compiled, with a line or two for each of English, German,
// Spanish, French, Italian, Portuguese, Japanese and Chinese. Hyphens join the words of a phrase.
import { keyOf } from './tokens.ts';

const WORDS = {
  /** Asks the reader to sign in. */
  signIn: `
    sign-in sign-into sign-on sign-back-in log-in log-into log-on log-back-in re-login
    anmelden anmeldung einloggen melden-sie-sich melde-dich loggen-sie-sich logge-dich logg-dich
    inicia-sesión iniciar-sesión inicie-sesión inicio-de-sesión ingresa ingresar ingrese accede acceder acceda acceso
    connexion se-connecter connectez-vous connecte-toi me-connecter identifiez-vous s-identifier
    accedi accedere accesso entra
    entrar entre-na entre-no entre-em acesse acessar acesso iniciar-sessão inicie-sessão
    ログイン サインイン ログオン
    登录 登入 登陆 登錄`,
  /** Any other word that is an ask by itself. */
  ask: `
    verify re-verify verification validate revalidate confirm reconfirm unlock unblock reactivate authenticate
    reauthenticate password passcode payment-details billing-details card-details payment-information webscr
    verifizieren verifiziere verifizierung bestätigen bestätige bestaetigen entsperren entsperre freischalten
    reaktivieren legitimieren passwort kennwort zahlungsdaten zugangsdaten datenabgleich
    verifica verificar verifique verificación valida validar valide confirma confirmar confirme desbloquea desbloquear
    desbloquee reactiva reactivar reactive contraseña datos-de-pago
    vérifier vérifiez confirmer confirmez valider validez débloquer débloquez déverrouiller déverrouillez réactiver
    réactivez mot-de-passe coordonnées-bancaires
    verificare verifichi conferma confermare confermi convalida sblocca sbloccare riattiva riattivare dati-di-pagamento
    verificação desbloqueie reativar reative senha palavra-passe dados-de-pagamento
    本人確認 認証 ロック解除 パスワード 暗証番号 支払い情報
    验证 驗證 认证 解锁 解鎖 解冻 密码 密碼`,
  /** With an object, these make an ask: "update" and "payment". */
  verb: `
    update restore recover reset secure renew activate keep access manage unsuspend reschedule pay enter re-enter
    review-your review-and-sign review-document suspended locked blocked restricted expired confirmation
    aktualisieren aktualisiere aktualisierung wiederherstellen zurücksetzen sichern verlängern erneuern aktivieren
    prüfen überprüfen verwalten bezahlen gesperrt eingeschränkt
    actualiza actualizar actualice restablece restablecer restablezca recupera recuperar recupere renueva renovar activa
    activar gestiona reprogramar paga pagar suspendida bloqueada
    mettre-à-jour mettez-à-jour mise-à-jour actualiser actualisez réinitialiser réinitialisez récupérer récupérez
    rétablir sécuriser sécurisez renouveler renouvelez activer activez accéder accédez gérer payer suspendu bloqué
    aggiorna aggiornare aggiorni ripristina reimposta rinnova attiva gestisci sospeso bloccato
    atualize atualizar redefinir redefina renove ativar ative regularize regularizar suspensa
    確認 更新 再設定 再開 解除 変更 復旧 再登録
    确认 恢复 重置 激活 修改 续费 核实`,
  object: `
    account accounts id identity details information info credentials password payment payments payment-details
    payment-information billing card subscription membership mailbox wallet address delivery fee document review-document
    order purchase transaction profile phone-number email-address activity device pin
    konto kontos kundenkonto benutzerkonto zugang identität daten kontodaten angaben passwort zahlung zahlungsdaten
    zahlungsmethode zahlungsart zahlungsinformationen karte kreditkarte abo abonnement mitgliedschaft postfach zustellung
    bestellung profil gerät
    cuenta identidad datos información contraseña pago datos-de-pago tarjeta suscripción entrega pedido perfil
    compte identité informations coordonnées mot-de-passe paiement carte livraison commande
    conto identità dati informazioni pagamento dati-di-pagamento carta abbonamento consegna ordine profilo
    conta identidade dados informações cadastro senha dados-de-pagamento cartão assinatura
    アカウント 口座 情報 パスワード 支払い 支払い方法 支払方法 支払い情報 カード 利用制限 ロック
    账户 帐户 账号 帐号 帳戶 帳號 身份 信息 资料 密码 付款 付款方式 支付方式 银行卡`,
  /** Speaks to the reader, as a button does and a headline does not. */
  reader: `
    your my please click review-your
    ihr ihre ihren ihrem ihres sie dein deine deinen deinem mein meine bitte melden-sie-sich melde-dich
    tu tus su sus mi mis
    votre vos ton ta tes mon veuillez cliquez connectez-vous
    tuo tua tuoi tue suo sua mio clicca
    seu seus suas meu minha clique
    ください こちら お客様
    您 你 请 請 立即 点击`,
  /** "Sign in with Google" names a way to sign in to another site. */
  with: `
    with powered-by pay-by via using through mit über per con mediante avec tramite com pelo pela met med przez
    使用 通过 通過 用`,
  /** Joins the ways in a list: "Pay by card or PayPal". */
  or: 'or oder o ou oppure 或',
  /** Marks the title of an article, or a question in a forum. */
  article: `
    how why what when can cannot ways tips steps guide tutorial problem problems error scam scams phishing hacked
    wie warum so-geht so-klappt so-funktioniert so-meldet so-melden so-loggt so-loggen so-ändern so-ändert anleitung tipps probleme fehler betrug
    cómo por-qué guía pasos problemas estafa
    comment pourquoi astuces problème arnaque
    come perché guida problemi truffa
    dicas golpe
    方法 手順 できない とは 詐欺
    如何 怎么 怎样 为什么 无法 教程 诈骗`,
  /** Changes nothing about the point of a text. */
  filler: `
    a an s the to in into on at of for and or is has been be now here today again immediately securely continue proceed
    required needed action urgent avoid suspension tap go visit open see view read link website site page official
    online banking bank net internet mobile app web mail email webmail portal center centre security secure support
    service services customer customers client member members partner employee staff student user team help desk
    notice alert method plan premium prime plus business personal one teams drive docs cloud same current inc ltd
    www http https com org co uk jp php html htm asp aspx jsp index
    der die das den dem bei beim zu zum zur im an auf ein und jetzt hier klicken erneut sofort sicher weiter besuchen
    kunden kundenservice kundendienst kundenportal sicherheit erforderlich ist wurde gmbh ag
    el la los las de del al en y ahora aquí haz haga clic para visita cliente clientes banca línea seguridad soporte
    le les du des à au sur et ici maintenant pour espace visitez sécurité
    il lo i di della dell alla nel e ora qui subito area clienti visita sicurezza
    o os as da do na no ao em agora já fazer faça efetuar efetue visite segurança
    今 アクセス 会員 サイト ページ 公式 サービス サポート セキュリティ
    的 到 至 并 此处 这里 访问 官网 网上 网银 安全 中心 客服`,
};

export type Role = keyof typeof WORDS;

const keysOf = (words: string) => [...new Set(words.trim().split(/\s+/).map(keyOf))].sort();

/** The keys of each role's words and phrases. Joined by `|`, they also serve as a pattern that finds the role. */
export const KEYS_BY_ROLE = Object.fromEntries(
  Object.entries(WORDS).map(([role, words]) => [role, keysOf(words).join('|')]),
) as Record<Role, string>;

/** What sign-in and payment pages call themselves, the large services' products, and what links to them offer. */
const ON_PAGES = `
  sign-up signup register create welcome home homepage main start global international sign signing signature esign
  authentication authorization authorize single-sign-on sso step two-factor otp code session recovery appeal review
  checkout refund refunds tax toll tolls invoice bill statement tracking track parcel package shipment shipping express
  redelivery redeliver schedule reservation rewards points gift claim store shop community support-center credit debit
  file files folder shared share sharing documents pdf download transfer get message messages voicemail inbox fax
  from meeting copyright on-hold vehicle encrypted protected storage office workspace ads suite manager excel word reader wireless live connect extension
  digital netbanking ebanking ibanking personal-banking savings loans mortgages insurance cards checking postal
  group plc corporation federal union brokerage prevention quarantine us usa canada australia
  willkommen startseite registrieren kundenlogin kundenbereich kundencenter privatkunden sendungsverfolgung sendung paket
  rechnung erstattung dokument datei öffnen ansehen anzeigen herunterladen oder deutschland österreich schweiz
  banco bienvenido bienvenida inicio regístrate particulares personas empresas virtual sucursal seguimiento envío paquete
  factura reembolso multa multas documento archivo abrir ver descargar españa méxico
  banque bienvenue accueil authentification identification inscription particuliers ligne suivi colis facture remboursement
  messagerie fichier ouvrir voir consulter télécharger ou france
  benvenuto registrati privati riservata spedizione pacco fattura rimborso apri visualizza scarica italia
  bem-vindo início cadastre-se rastreamento encomenda fatura arquivo baixar brasil portugal
  inloggen aanmelden bij mijn internetbankieren bankieren welkom betalen betaling pakket
  logowanie zaloguj-się bankowość internetowa płatność przesyłka přihlášení internetové bankovnictví platba
  logga-in logg-inn log-ind kirjaudu internetbanken nettbank netbank verkkopankki betalning
  giriş girişi bankası bankacılığı bireysel şube şubesi ödeme hoş-geldiniz
  masuk selamat-datang đăng-nhập ngân-hàng вход войти личный-кабинет оплата 로그인 인터넷뱅킹 개인뱅킹
  ようこそ トップ ホーム マイページ 会員登録 画面 専用 オンライン ダイレクト インターネット バンキング ネット 再配達 荷物 追跡 依頼 開く 管理
  欢迎 免费邮 首页 注册 个人 用户 邮箱 银行 中国 快递 查看 打开 文件 文档`;

/** What a logo's description or file name says besides the name. */
const IN_LOGOS = `
  logo logotype logotipo logomark wordmark brand icon image img picture header footer nav top back-to go-to
  white black blue dark light color colour gray grey rgb transparent small large big horizontal vertical full text new
  default primary desktop retina svg png min
  ロゴ 标志 로고`;

/** What a copyright line says besides the holder's name. */
const IN_COPYRIGHTS = `
  llc l-l-c limited incorporated corp company holding holdings affiliates its subsidiaries technologies systems
  n-a s-a sas s-p-a s-l n-v b-v ab as se pty kg
  株式会社 有限公司 公司 集团`;

/** The keys of the words, with a space on either side of each. */
const spaced = (words: string) => ` ${keysOf(words).join(' ')} `;

export const PAGE_WORDS = spaced(ON_PAGES);
export const LOGO_WORDS = spaced(IN_LOGOS);
export const COPYRIGHT_WORDS = spaced(IN_COPYRIGHTS);
