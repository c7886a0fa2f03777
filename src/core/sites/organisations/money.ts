export const MONEY = `
paypal.com .me .co.uk .de .es .fr .it .ca .com.au .nl paypalobjects.com paypal-community.com ~~py.pl paypal-communication.com paypalcredit.com ~xoom.com
~visa.com .co.jp .co.uk .de .es .ca .com.au .com.br .com.mx .fr
mastercard.com .co.uk .de .us .ca .com.au .es .fr
americanexpress.com .co.uk .de .ca amex.com aexp.com aexp-static.com
~stripe.com
squareup.com ~~cash.app ~~square.com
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
walletconnect.com .network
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
hsbc.com .co.uk .com.au .com.cn .com.hk .com.mx .com.sg .co.in .ae .com.tw .com.ph .com.tr .fr hsbcnet.com
santander.com .cl .co.uk .com.ar .com.br .com.mx .de .pl .pt bancosantander.es santanderbank.com
~ing.com .be .com.au .de .es .it .nl .pl .com.tr .lu .ro ing-diba.de ingbank.pl
~~sc.com standardchartered.com
rabobank.nl .com
abnamro.nl .com
bunq.com
icscards.nl
bankid.com
bankid.no
vipps.no
nordea.com .dk .fi .no .se
danskebank.com .dk .co.uk .fi .no .se
swedbank.se .com .ee .lt .lv
dnb.no
kbc.be .com ~~cbc.be
belfius.be
pkobp.pl ipko.pl
mbank.pl .cz .sk
sberbank.ru .com
dbs.com .com.sg posb.com.sg
ocbc.com .com.my
uob.com.sg .com.my .co.th
maybank.com .co.id maybank2u.com.my
gcash.com
bri.co.id
bca.co.id klikbca.com
emiratesnbd.com
standardbank.co.za .com
absa.co.za
fnb.co.za
capitecbank.co.za
bankofireland.com ~365online.com ~~boi.com
aib.ie
allianz.com .de .es .fr .it
axa.com .ch .co.uk .de .es .fr
blockstream.com
~coinomi.com
tangem.com
safepal.com
solflare.com
~rabby.io
keplr.app
atomicwallet.io
tronlink.org
tonkeeper.com
bitpay.com
coindcx.com
wazirx.com
~luno.com
~bitkub.com
indodax.com
btcturk.com
`;
