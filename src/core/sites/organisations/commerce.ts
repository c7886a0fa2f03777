export const COMMERCE = `
ebay.com .at .be .ca .ch .co.uk .com.au .de .es .fr .ie .it .nl .pl .us .to ebayimg.com ebaystatic.com ebayinc.com
etsy.com .me
temu.com
shein.com
~wish.com
ikea.com
zalando.de .at .ch .co.uk .com .es .fr .it .nl .pl
vinted.com .co.uk .de .es .fr .it .pl .at .be .cz .lt .nl .pt .se
~nike.com
adidas.com .co.uk .de .es
~puma.com
~zara.com
~~hm.com
decathlon.com .co.uk .de .es .fr .it
sephora.com .fr
louisvuitton.com
ray-ban.com
rolex.com
lego.com
dyson.com .co.uk .de
~tesla.com
starbucks.com
mcdonalds.com
shopee.com .co.id .co.th .com.br .com.my .ph .sg .tw .vn
lazada.com .co.id .co.th .com.my .com.ph .sg .vn
tokopedia.com
allegro.pl .cz .sk
bol.com
marktplaats.nl
olx.com .com.br .in .pl .pt .ro .ua
ozon.ru
wildberries.ru
avito.ru
trendyol.com
dhl.com .de .co.uk deutschepost.de dhlparcel.com .nl .be .es .co.uk dhlecommerce.nl dpdhl.com
fedex.com
~ups.com
dpd.com .co.uk .de .fr .com.pl .ie .pt .ro
gls-group.com .eu gls-pakete.de
tnt.com
aramex.com
maersk.com
postnl.nl
bpost.be
postnord.com .dk .se .fi .no
anpost.com .ie
inpost.pl .co.uk .es .it
poczta-polska.pl
ctt.pt
singpost.com
nzpost.co.nz
vodafone.com .co.uk .com.au .de .es .ie .it .nl .pt .com.eg .com.tr .cz .gr .qa .ro
~orange.com .be .es .fr .pl .ro .ma .sk
starlink.com
~shell.com .co.uk .de
digid.nl
belastingdienst.nl
mitid.dk
gosuslugi.ru
~~who.int
~~un.org
~~europa.eu
unicef.org
interpol.int
reuters.com
aljazeera.com
euronews.com
`;
