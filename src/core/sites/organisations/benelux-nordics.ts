export const BENELUX_AND_NORDICS = `
snsbank.nl
asnbank.nl
regiobank.nl
knab.nl
triodos.nl .be .co.uk .com .de .es
~tikkie.me
kpn.com
ziggo.nl
odido.nl
cjib.nl
kvk.nl
uwv.nl
rdw.nl
~~overheid.nl
bnpparibasfortis.be
~argenta.be .nl
crelan.be
beobank.be
itsme-id.com ~itsme.be
proximus.be .com
~telenet.be
~~belgium.be ~~fgov.be
doccle.be
2dehands.be 2ememain.be
luxtrust.com .lu
spuerkeess.lu bcee.lu
~~post.lu
handelsbanken.se .co.uk .com .fi .nl .no
seb.se .ee .lt .lv sebgroup.com
lansforsakringar.se
~swish.nu
skatteverket.se
forsakringskassan.se
kivra.se .com
blocket.se
telia.se .ee .fi .lt .no teliacompany.com
telenor.no .com .dk .se
sparebank1.no
~~posten.no ~~bring.no
skatteetaten.no
altinn.no
helsenorge.no
~~finn.no
jyskebank.dk
nykredit.dk
mobilepay.dk .fi
~skat.dk
~borger.dk
e-boks.com .dk
~~op.fi
s-pankki.fi
~aktia.fi
~posti.fi
~vero.fi
~kela.fi
~~suomi.fi
landsbankinn.is
islandsbanki.is
~posturinn.is
`;
