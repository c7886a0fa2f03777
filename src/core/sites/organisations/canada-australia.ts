export const CANADA_AND_AUSTRALIA = `
rbc.com rbcroyalbank.com royalbank.com rbcbank.com rbcinsurance.com rbcdirectinvesting.com
scotiabank.com .com.mx .com.pe scotiabankchile.cl scotiaitrade.com
bmo.com bmoharris.com bmoinvestorline.com
cibc.com
desjardins.com
nbc.ca bnc.ca
~tangerine.ca
simplii.com
interac.ca
wealthsimple.com
manulife.ca .com
sunlife.ca .com
canadapost.ca canadapost-postescanada.ca postescanada.ca
purolator.com
~rogers.com
~bell.ca
telus.com
videotron.com
hydroquebec.com
bchydro.com
canadiantire.ca
kijiji.ca
aircanada.com
westjet.com
~~canada.ca ~~gc.ca
revenuquebec.ca
cbc.ca
theglobeandmail.com
commbank.com.au netbank.com.au commsec.com.au cba.com.au
westpac.com.au .co.nz
anz.com .co.nz .com.au
~nab.com.au
bendigobank.com.au
stgeorge.com.au
bankwest.com.au
suncorp.com.au suncorpbank.com.au
~macquarie.com .com.au
coinspot.com.au
medibank.com.au
auspost.com.au ~~mypo.st ~startrack.com.au
telstra.com .com.au bigpond.com
optus.com.au
agl.com.au
originenergy.com.au
linkt.com.au
woolworths.com.au
~coles.com.au
bunnings.com.au
jbhifi.com.au
qantas.com
jetstar.com
virginaustralia.com
~~my.gov.au
ato.gov.au
servicesaustralia.gov.au centrelink.gov.au
~~abc.net.au
smh.com.au
~~news.com.au
kiwibank.co.nz
asb.co.nz
bnz.co.nz
trademe.co.nz
ird.govt.nz
nzta.govt.nz
~realme.govt.nz
~~spark.co.nz
eastlink.com.au
407etr.com
atb.com
vancity.com
~~shaw.ca
intelcom.ca
`;
