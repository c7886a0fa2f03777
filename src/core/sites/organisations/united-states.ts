export const UNITED_STATES = `
~chase.com jpmorgan.com jpmorganchase.com
bankofamerica.com bofa.com ~~ml.com merrilledge.com ~merrill.com
wellsfargo.com ~~wf.com wellsfargoadvisors.com
citi.com citibank.com .com.hk .com.sg .co.uk .ae citigroup.com citicards.com citibankonline.com citidirect.com citiretailservices.com
capitalone.com .ca .co.uk capitalone360.com
usbank.com
pnc.com pncbank.com
truist.com
~~td.com tdbank.com tdcanadatrust.com
citizensbank.com citizensbankonline.com
~~53.com
~~key.com keybank.com
~regions.com
~huntington.com
mtb.com mandtbank.com
~ally.com
~discover.com discovercard.com
synchrony.com synchronybank.com mysynchrony.com syf.com
usaa.com
navyfederal.org nfcu.org
penfed.org
becu.org
americafirst.com
comerica.com
zionsbank.com
~chime.com
sofi.com
greendot.com
creditonebank.com
goldmansachs.com ~marcus.com ~~gs.com
morganstanley.com etrade.com morganstanleyclientserv.com
schwab.com
~fidelity.com netbenefits.com
~vanguard.com
robinhood.com
edwardjones.com
tiaa.org
ameriprise.com
rocketmortgage.com
salliemae.com
creditkarma.com
equifax.com .ca .co.uk
experian.com .co.uk
transunion.com
hrblock.com
geico.com
statefarm.com
allstate.com
~progressive.com
libertymutual.com
metlife.com
~prudential.com
aetna.com
cigna.com
~humana.com
uhc.com myuhc.com unitedhealthgroup.com
~anthem.com
bcbs.com
kaiserpermanente.org ~~kp.org
aarp.org
aaa.com
walmart.com .ca .com.mx samsclub.com ~~wal-mart.com
~target.com
costco.com .ca .co.jp .co.uk .com.mx
bestbuy.com .ca geeksquad.com
homedepot.com .ca .com.mx
lowes.com
macys.com
kohls.com
nordstrom.com
wayfair.com .co.uk
kroger.com
walgreens.com
cvs.com
newegg.com
~staples.com
~chewy.com
gamestop.com
craigslist.org
poshmark.com
groupon.com
doordash.com
grubhub.com
instacart.com
zillow.com
yelp.com
usps.com .gov
att.com .net att-mail.com
verizon.com .net verizonwireless.com vzw.com
t-mobile.com .cz .pl ~~t-mo.co metrobyt-mobile.com
xfinity.com comcast.com .net
~spectrum.com .net ~~charter.com .net
~cox.com .net
centurylink.com
~frontier.com
~optimum.net .com
directv.com
cricketwireless.com
pge.com
coned.com
duke-energy.com
sce.com
fpl.com
dominionenergy.com
xcelenergy.com
~delta.com
~united.com
~~aa.com
~southwest.com
jetblue.com
alaskaair.com
amtrak.com
e-zpassny.com
ezpassnj.com
e-zpassiag.com
sunpass.com
bayareafastrak.org
thetollroads.com
txtag.org
irs.gov
ssa.gov
~~usa.gov
~~login.gov
~~id.me
~medicare.gov
~~healthcare.gov
~~va.gov
uscis.gov
~~state.gov
dhs.gov
cbp.gov
tsa.gov
fbi.gov
ftc.gov
~~sec.gov
sba.gov
fema.gov
cdc.gov
nih.gov
nasa.gov
~treasury.gov
studentaid.gov
whitehouse.gov
uspto.gov
~~ca.gov
~~ny.gov
nytimes.com nyti.ms
washingtonpost.com wapo.st
wsj.com
cnn.com .it
foxnews.com
nbcnews.com
cbsnews.com
cnbc.com
usatoday.com
latimes.com
nypost.com
apnews.com
npr.org
bloomberg.com
forbes.com
espn.com
huffpost.com huffingtonpost.com
~politico.com .eu
businessinsider.com
ezpassva.com
driveezmd.com
ezdrivema.com
paturnpike.com
ohioturnpike.org ezpassoh.com
tollsbymailny.com
illinoistollway.com getipass.com
peachpass.com mypeachpass.com
ncquickpass.com
ntta.org
hctra.org
mygoodtogo.com
~~e-470.com ~expresstoll.com
ontrac.com
`;
