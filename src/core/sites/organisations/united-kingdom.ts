export const UNITED_KINGDOM = `
barclays.co.uk .com barclaycard.co.uk barclaycardus.com barclaysus.com
lloydsbank.com .co.uk lloydsbankinggroup.com
~halifax.co.uk halifax-online.co.uk
bankofscotland.co.uk
natwest.com nwolb.com
rbs.co.uk .com rbsdigital.com
ulsterbank.co.uk
~nationwide.co.uk
tsb.co.uk
monzo.com .me
starlingbank.com
metrobankonline.co.uk
co-operativebank.co.uk
firstdirect.com
virginmoney.com
tescobank.com
mbna.co.uk
ybs.co.uk
coventrybuildingsociety.co.uk
nsandi.com
~~hl.co.uk
bankofengland.co.uk
aviva.co.uk .com
~admiral.com
directline.com
bupa.co.uk .com
theaa.com
royalmail.com parcelforce.com royalmailgroup.com ~~ryml.me
postoffice.co.uk
evri.com
~yodel.co.uk
~~bt.com
~~ee.co.uk
~~o2.co.uk
~three.co.uk
~sky.com .de .it
virginmedia.com
talktalk.co.uk
giffgaff.com
~~plus.net
britishgas.co.uk
~octopus.energy
edfenergy.com
eonnext.com
ovoenergy.com
scottishpower.co.uk
thameswater.co.uk
tesco.com
sainsburys.co.uk
asda.com
morrisons.com
waitrose.com
ocado.com
~argos.co.uk
currys.co.uk
johnlewis.com
marksandspencer.com
~boots.com
~~next.co.uk
asos.com
screwfix.com
gumtree.com
autotrader.co.uk
rightmove.co.uk
zoopla.co.uk
deliveroo.co.uk .com .fr .it
just-eat.co.uk .es
britishairways.com ~~ba.com
virginatlantic.com
jet2.com
thetrainline.com
nationalrail.co.uk
national-lottery.co.uk
~~gov.uk hmrc.gov.uk dvla.gov.uk dwp.gov.uk tfl.gov.uk companieshouse.gov.uk
nhs.uk
tvlicensing.co.uk
bbc.co.uk .com .in
theguardian.com ~guardian.co.uk
~telegraph.co.uk
thetimes.co.uk .com
~~ft.com
dailymail.co.uk
~independent.co.uk
thesun.co.uk
~~mirror.co.uk
~economist.com
itv.com
channel4.com
ptsb.ie permanenttsb.ie
~~revenue.ie ~~ros.ie
~eflow.ie
mygovid.ie
eir.ie
electricireland.ie
`;
