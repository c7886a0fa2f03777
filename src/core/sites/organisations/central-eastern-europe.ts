export const CENTRAL_AND_EASTERN_EUROPE = `
pekao.com.pl pekao24.pl
aliorbank.pl
bankmillennium.pl
~blik.com
przelewy24.pl
~pge.pl gkpge.pl
orlen.pl
~~gov.pl
~~wp.pl
~onet.pl
~interia.pl
~csas.cz
csob.cz .sk
~~kb.cz mojebanka.cz
airbank.cz
~moneta.cz
fio.cz .sk
ceskaposta.cz balikovna.cz postaonline.cz
zasilkovna.cz packeta.com .hu .pl .ro .sk
ppl.cz
~seznam.cz
mpsv.cz
slsp.sk
tatrabanka.sk
vub.sk
~~posta.sk
otpbank.hu
mbhbank.hu
~~kh.hu
~~posta.hu
foxpost.hu
~~gov.hu
bancatransilvania.ro btrl.ro
bcr.ro
brd.ro
posta-romana.ro
fancourier.ro
~~sameday.ro .bg .hu
~anaf.ro
~emag.ro .bg .hu
dskbank.bg
~econt.com
bgpost.bg
~zaba.hr
pbz.hr
~~posta.hr
nlb.si
~~posta.si
~~posta.rs
omniva.ee .lt .lv
smart-id.com
lhv.ee .com
privatbank.ua privat24.ua
~monobank.ua
oschadbank.ua
novaposhta.ua
ukrposhta.ua
~~ukr.net
tbank.ru tinkoff.ru
vtb.ru
~kaspi.kz
`;
