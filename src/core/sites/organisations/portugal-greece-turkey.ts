export const PORTUGAL_GREECE_AND_TURKEY = `
cgd.pt
millenniumbcp.pt
novobanco.pt
bancobpi.pt
bancomontepio.pt ~montepio.pt
creditoagricola.pt
activobank.pt
mbway.pt
portaldasfinancas.gov.pt
~~seg-social.pt
viaverde.pt
edp.pt .com
meo.pt
nbg.gr
piraeusbank.gr winbank.gr
~~alpha.gr
~eurobank.gr
~elta.gr elta-courier.gr
acscourier.net
cosmote.gr
~aade.gr ~gsis.gr
bankofcyprus.com
ziraatbank.com.tr
isbank.com.tr
garantibbva.com.tr
akbank.com
yapikredi.com.tr
~halkbank.com.tr
vakifbank.com.tr
denizbank.com
~papara.com
ptt.gov.tr
yurticikargo.com
araskargo.com.tr
turkcell.com.tr
turktelekom.com.tr
~~turkiye.gov.tr
hepsiburada.com
sahibinden.com
`;
