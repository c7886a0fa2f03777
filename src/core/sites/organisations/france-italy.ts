export const FRANCE_AND_ITALY = `
bnpparibas.com .fr .net .pl ~~mabanque.bnpparibas
credit-agricole.fr .com
societegenerale.fr .com ~~sg.fr
labanquepostale.fr
caisse-epargne.fr
banquepopulaire.fr
creditmutuel.fr
cic.fr
lcl.fr
boursorama.com boursobank.com
fortuneo.fr
laposte.fr .net colissimo.fr
chronopost.fr
mondialrelay.fr .com
sfr.fr
~~free.fr
bouyguestelecom.fr
edf.fr
engie.fr .com
totalenergies.fr .com
leboncoin.fr
cdiscount.com
fnac.com .es
darty.com
carrefour.fr .com .com.br .es .it
auchan.fr
leroymerlin.fr .es .it
sncf.com sncf-connect.com
airfrance.fr .com
canalplus.com
~~gouv.fr impots.gouv.fr antai.gouv.fr ~ants.gouv.fr franceconnect.gouv.fr
ameli.fr
caf.fr
urssaf.fr
francetravail.fr pole-emploi.fr
service-public.fr
lemonde.fr
lefigaro.fr
leparisien.fr
intesasanpaolo.com
unicredit.it .eu unicreditgroup.eu
~poste.it posteitaliane.it postepay.it
bancobpm.it
bper.it
mps.it
bnl.it
finecobank.com
bancamediolanum.it
credem.it
nexi.it
satispay.com
~generali.it .com .de
~tim.it .com.br
windtre.it
~iliad.it
fastweb.it
~libero.it
~aruba.it
enel.it .com
eni.com
brt.it
~subito.it
esselunga.it
trenitalia.com
telepass.com
inps.it
agenziaentrate.gov.it
pagopa.it .gov.it
~corriere.it
~repubblica.it
ansa.it
rai.it
vinci-autoroutes.com ~ulys.com
sanef.com
aprr.fr
autostrade.it
~mooney.it
`;
