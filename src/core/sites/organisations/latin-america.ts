export const LATIN_AMERICA = `
mercadolibre.com .cl .com.ar .com.co .com.ec .com.mx .com.pe .com.uy .com.ve mercadolivre.com.br .com mercadopago.com .cl .com.ar .com.br .com.co .com.mx .com.pe
~claro.com .com.ar .com.br .com.co .com.pe clarochile.cl
tigo.com .com.bo .com.co .com.gt .com.py
rappi.com .com.br .com.co .com.mx
pedidosya.com .com.ar
despegar.com .com.ar .com.mx decolar.com
latamairlines.com ~~latam.com
avianca.com
copaair.com
falabella.com .com.co .com.pe bancofalabella.cl .com.co .pe
baccredomatic.com
banamex.com citibanamex.com
banorte.com
bancoazteca.com.mx
coppel.com bancoppel.com
inbursa.com
banregio.com
~~bb.com.mx
~liverpool.com.mx
elektra.mx .com.mx
oxxo.com
telcel.com
telmex.com
izzi.mx
totalplay.com.mx
cfe.mx .gob.mx
estafeta.com
correosdemexico.gob.mx
aeromexico.com
volaris.com
vivaaerobus.com
~~gob.mx ~sat.gob.mx imss.gob.mx
infonavit.org.mx
eluniversal.com.mx
televisa.com
bna.com.ar
bancogalicia.com ~galicia.ar
~macro.com.ar
bancoprovincia.com.ar
brubank.com
uala.com.ar
naranjax.com
correoargentino.com.ar
andreani.com
~~personal.com.ar
aerolineas.com.ar
afip.gob.ar ~arca.gob.ar
anses.gob.ar
clarin.com
lanacion.com.ar
infobae.com
bancolombia.com grupobancolombia.com
davivienda.com daviplata.com
bancodebogota.com
bancodeoccidente.com.co
nequi.com.co
servientrega.com
interrapidisimo.com
~dian.gov.co
eltiempo.com
bancoestado.cl
bancochile.cl
bci.cl
~ripley.cl .com .com.pe
~correos.cl
chilexpress.cl
entel.cl .pe
sii.cl
emol.com
viabcp.com yape.com.pe
interbank.pe
~~bn.com.pe
serpost.com.pe
sunat.gob.pe
elcomercio.pe
~pichincha.com
bancoguayaquil.com
banesco.com
bancodevenezuela.com
banreservas.com
popularenlinea.com
bgeneral.com
bncr.fi.cr
brou.com.uy
itau.com.br .cl .co
bradesco.com.br ~~banco.bradesco
~~bb.com.br
~caixa.gov.br
nubank.com.br ~~nu.com.mx
bancointer.com.br ~~inter.co
c6bank.com.br
btgpactual.com
sicredi.com.br
sicoob.com.br
picpay.com
pagseguro.com.br pagbank.com.br
serasa.com.br
correios.com.br
magazineluiza.com.br magalu.com
~americanas.com.br
casasbahia.com.br
ifood.com.br
livelo.com.br
~vivo.com.br
voegol.com.br
voeazul.com.br
~~gov.br
~globo.com
uol.com.br
`;
