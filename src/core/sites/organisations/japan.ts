export const JAPAN = `
rakuten.co.jp .com .ne.jp rakuten-card.co.jp rakuten-bank.co.jp rakuten-sec.co.jp
mercari.com merpay.com
smbc.co.jp smbc-card.com vpass.ne.jp smbcnikko.co.jp
mufg.jp
mizuhobank.co.jp mizuho-fg.co.jp
resonabank.co.jp
japanpost.jp
smtb.jp
netbk.co.jp
sbisec.co.jp
sbishinseibank.co.jp
sonybank.jp .net moneykit.net
sevenbank.co.jp
aeon.co.jp .com aeonbank.co.jp
jibunbank.co.jp
paypay.ne.jp paypay-bank.co.jp paypay-card.co.jp
jabank.org
~boy.co.jp
chibabank.co.jp
fukuokabank.co.jp
shizuokabank.co.jp
jcb.co.jp .com
saisoncard.co.jp
eposcard.co.jp
orico.co.jp
jaccs.co.jp
aplus.co.jp
lifecard.co.jp
uccard.co.jp
viewsnet.jp
ts3card.com
pocketcard.co.jp
acom.co.jp
aiful.co.jp
paidy.com
nomura.co.jp .com
daiwa.jp
monex.co.jp
matsui.co.jp
bitflyer.com .jp
coincheck.com
bitbank.cc
nissay.co.jp
tokiomarine-nichido.co.jp
kuronekoyamato.co.jp
sagawa-exp.co.jp
nipponexpress.com
docomo.ne.jp nttdocomo.co.jp
~~au.com kddi.com auone.jp
softbank.jp .ne.jp ymobile.jp
ntt.com ocn.ne.jp
ntt-east.co.jp
ntt-west.co.jp
biglobe.ne.jp
~nifty.com
so-net.ne.jp
jcom.co.jp
plala.or.jp
onamae.com
~sakura.ad.jp
xserver.ne.jp
~~line.me lycorp.co.jp ~~lin.ee
tepco.co.jp
kepco.co.jp .jp
chuden.co.jp
tokyo-gas.co.jp
osakagas.co.jp
eki-net.com jreast.co.jp mobilesuica.com
jr-central.co.jp
smart-ex.jp
westjr.co.jp jr-odekake.net
etc-meisai.jp
~ana.co.jp
jal.co.jp .com
jtb.co.jp
jalan.net
yodobashi.com
biccamera.com
yamada-denkiweb.com
zozo.jp
uniqlo.com
muji.com .net
nitori-net.jp
lawson.co.jp
sej.co.jp
kakaku.com
tabelog.com
dmm.com .co.jp
nicovideo.jp
pixiv.net
ameba.jp ameblo.jp
abema.tv
unext.jp
pia.jp
eplus.jp
takarakuji-official.jp
toyota.jp .com .co.jp
~honda.co.jp .com
panasonic.com .jp
nta.go.jp
nenkin.go.jp
myna.go.jp
mhlw.go.jp
soumu.go.jp
~~digital.go.jp
npa.go.jp
nhk.or.jp .jp
~asahi.com
yomiuri.co.jp
nikkei.com
mainichi.jp
sankei.com
`;
