export const MIDDLE_EAST_AND_AFRICA = `
adcb.com
bankfab.com
mashreq.com mashreqbank.com
adib.ae
dib.ae
emiratespost.ae
etisalat.ae ~eand.com
~~du.ae
~salik.ae
~dewa.gov.ae
dubaipolice.gov.ae
uaepass.ae
alrajhibank.com.sa
~alahli.com
riyadbank.com
splonline.com.sa
smsaexpress.com
absher.sa
zatca.gov.sa
stc.com.sa .com.bh .com.kw
qnb.com .com.tr
qatarpost.qa
ooredoo.com .qa .com.kw .dz .om .tn
nbk.com
kfh.com
bankmuscat.com
bankhapoalim.co.il
~leumi.co.il
discountbank.co.il
mizrahi-tefahot.co.il
isracard.co.il
cal-online.co.il
israelpost.co.il
kvish6.co.il
nbe.com.eg
banquemisr.com
cibeg.com
egyptpost.gov.eg
~fawry.com
attijariwafabank.com
cihbank.ma
~~poste.ma
~~poste.dz
nedbank.co.za
~sars.gov.za
thecourierguy.co.za
vodacom.co.za .com .co.tz .cd .co.mz
mtn.com .co.za .ng .com.gh .co.ug
takealot.com
gtbank.com
zenithbank.com
accessbankplc.com
firstbanknigeria.com
ubagroup.com
opayweb.com
moniepoint.com
flutterwave.com
paystack.com
safaricom.co.ke
equitygroupholdings.com
kcbgroup.com
kra.go.ke
~ecobank.com
`;
