export const MONEY = `
paypal.com .me .co.uk .de .es .fr .it paypalobjects.com paypal-community.com
~visa.com .co.jp .co.uk .de .es
mastercard.com .co.uk .de .us
americanexpress.com amex.com aexp.com
~stripe.com
squareup.com ~~cash.app
venmo.com
zellepay.com zelle.com
~wise.com transferwise.com
revolut.com .me
klarna.com
afterpay.com
~affirm.com
skrill.com
neteller.com
paysafecard.com
payoneer.com
westernunion.com
moneygram.com
remitly.com
worldremit.com
adyen.com
sumup.com
worldpay.com
etoro.com
interactivebrokers.com
trading212.com
coinbase.com
binance.com .us
~kraken.com
~~crypto.com
~gemini.com
bitfinex.com
bitstamp.net
bybit.com
okx.com
kucoin.com
bitget.com
mexc.com
htx.com huobi.com
~~gate.io .com
bitpanda.com
bitvavo.com
bitso.com
~~blockchain.com
metamask.io
trustwallet.com
~ledger.com
trezor.io
~exodus.com
~phantom.app .com
~electrum.org
myetherwallet.com
walletconnect.com
uniswap.org
pancakeswap.finance
opensea.io
etherscan.io
ethereum.org
solana.com
~tether.to
coinmarketcap.com
coingecko.com
~uphold.com
moonpay.com
nexo.com
hsbc.com .co.uk .com.au .com.cn .com.hk .com.mx .com.sg .co.in
santander.com .cl .co.uk .com.ar .com.br .com.mx .de .pl .pt bancosantander.es santanderbank.com
~ing.com .be .com.au .de .es .it .nl .pl ing-diba.de
~~sc.com standardchartered.com
rabobank.nl .com
abnamro.nl .com
bunq.com
icscards.nl
bankid.com
bankid.no
vipps.no
nordea.com .dk .fi .no .se
danskebank.com .dk
swedbank.se .com
dnb.no
kbc.be .com
belfius.be
pkobp.pl
mbank.pl
sberbank.ru .com
dbs.com .com.sg
ocbc.com
uob.com.sg
maybank.com maybank2u.com.my
gcash.com
bri.co.id
bca.co.id klikbca.com
emiratesnbd.com
standardbank.co.za .com
absa.co.za
fnb.co.za
capitecbank.co.za
bankofireland.com
aib.ie
allianz.com .de .es .fr .it
axa.com .ch .co.uk .de .es .fr
`;
