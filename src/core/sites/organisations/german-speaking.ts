export const GERMAN_SPEAKING = `
sparkasse.de
deutsche-bank.de ~~db.com deutschebank.de
commerzbank.de .com
postbank.de
comdirect.de
dkb.de
~~vr.de volksbank.de
sparda.de
hypovereinsbank.de hvb.de
targobank.de
consorsbank.de
norisbank.de
n26.com
apobank.de
psd-bank.de
haspa.de
berliner-sparkasse.de
bw-bank.de
1822direkt.de
advanzia.com
hanseaticbank.de
traderepublic.com
flatex.de .at
deka.de
union-investment.de
kfw.de
bundesbank.de
bafin.de
schufa.de meineschufa.de
payback.de .at
check24.de
verivox.de
huk.de huk24.de
~ergo.de
debeka.de
adac.de
aok.de
~~tk.de
barmer.de
dak.de
telekom.de .com .hu .sk t-online.de
o2online.de
1und1.de
congstar.de
freenet.de
gmx.net .at .ch .com .de
~~web.de
posteo.de
~~mailbox.org
ionos.de .co.uk .com .es .fr
strato.de .com
hetzner.com .de
datev.de
xing.com
stepstone.de
myhermes.de hermesworld.com
~otto.de
kleinanzeigen.de ebay-kleinanzeigen.de
~~mobile.de
autoscout24.de .at .com .it
immobilienscout24.de
immowelt.de
mediamarkt.de .at .es .nl
~saturn.de
lidl.de .at .ch .co.uk .com .es .fr .it .be .cz .ie .nl .pl .pt
aldi.de .co.uk .com .es .us aldi-sued.de aldi-nord.de
alditalk.de
rewe.de
edeka.de
kaufland.de
~~dm.de .at
rossmann.de
tchibo.de
thalia.de .at
obi.de
hornbach.de
~conrad.de
idealo.de
lieferando.de .at
eventim.de
doctolib.de .fr
bahn.de .com deutschebahn.com
lufthansa.com miles-and-more.com
eurowings.com
~condor.com
tui.com .co.uk
eon.de .com
enbw.com
vattenfall.de .com .se
volkswagen.de .com
bmw.de .com
mercedes-benz.de .com
siemens.com .de
~elster.de
~~bund.de
bundesregierung.de
bundesfinanzministerium.de
bzst.de
~zoll.de
arbeitsagentur.de
deutsche-rentenversicherung.de
rundfunkbeitrag.de
verbraucherzentrale.de
spiegel.de
~~bild.de
~zeit.de
faz.net
sueddeutsche.de ~~sz.de
~welt.de
~focus.de
~stern.de
tagesschau.de
zdf.de
ard.de ardmediathek.de
n-tv.de
rtl.de
handelsblatt.com
tagesspiegel.de
heise.de
~~dw.com .de
sparkasse.at erstebank.at erstegroup.com
raiffeisen.at
bankaustria.at
bawag.at .com bawagpsk.com
easybank.at
volksbank.at
oberbank.at
~~post.at
~~a1.net
~magenta.at
~drei.at
willhaben.at
oebb.at
~austrian.com
asfinag.at
bmf.gv.at finanzonline.at
~oesterreich.gv.at
gesundheitskasse.at
orf.at
derstandard.at .de
~krone.at
ubs.com credit-suisse.com
postfinance.ch ~~post.ch swisspost.ch
raiffeisen.ch
zkb.ch
bcv.ch
migros.ch migrosbank.ch
~coop.ch
twint.ch
viseca.ch
swisscard.ch
swissquote.com .ch
swisscom.ch .com bluewin.ch
~sunrise.ch
~salt.ch
sbb.ch swisspass.ch
swissid.ch
~~swiss.com
~ricardo.ch
digitec.ch galaxus.ch .de
~~admin.ch
srf.ch
nzz.ch
~blick.ch
20min.ch
`;
