export const SPAIN = `
caixabank.es .com lacaixa.es
bbva.es .com .com.ar .com.co .mx .pe .it bancomer.com
bancsabadell.com bancosabadell.com
bankinter.com
unicajabanco.es unicaja.es
ibercaja.es
kutxabank.es
abanca.com
cajamar.es
ruralvia.com cajarural.com
laboralkutxa.com
openbank.es
evobanco.com
wizink.es
cetelem.es .fr
cofidis.es .fr
bizum.es .com
redsys.es
bde.es
mapfre.es .com
mutua.es
~sanitas.es
correos.es correosexpress.com
seur.com
mrw.es
nacex.es
movistar.es .cl .co .com .com.ar .com.mx .com.pe telefonica.com .de .es
yoigo.com
masmovil.es
jazztel.com
digimobil.es
iberdrola.es .com
endesa.com endesaclientes.com
naturgy.es .com
repsol.es .com
elcorteingles.es
mercadona.es
pccomponentes.com
wallapop.com
milanuncios.com
~idealista.com .it .pt
fotocasa.es
infojobs.net
glovoapp.com
cabify.com
renfe.com .es
~iberia.com
vueling.com
aireuropa.com
aena.es
agenciatributaria.es .gob.es aeat.es
seg-social.es .gob.es
dgt.es .gob.es
sepe.es .gob.es
~~clave.gob.es
boe.es
~policia.es
guardiacivil.es
loteriasyapuestas.es
elpais.com
elmundo.es
~~abc.es
lavanguardia.com
elconfidencial.com
eldiario.es
20minutos.es
~marca.com
rtve.es
`;
