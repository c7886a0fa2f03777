export const INDIA_AND_KOREA = `
sbi.co.in .bank.in onlinesbi.sbi .com sbicard.com
hdfcbank.com
icicibank.com icicidirect.com
axisbank.com
kotak.com
pnbindia.in
bankofbaroda.in .com
canarabank.com
unionbankofindia.co.in
yesbank.in
indusind.com
idfcfirstbank.com
rbi.org.in
npci.org.in
paytm.com .in
phonepe.com
razorpay.com rzp.io
zerodha.com
licindia.in
flipkart.com
myntra.com
meesho.com
swiggy.com
zomato.com
makemytrip.com
irctc.co.in
airindia.com
goindigo.in
airtel.in .com
jio.com
bsnl.co.in
hotstar.com
indiapost.gov.in
delhivery.com
bluedart.com
incometax.gov.in
uidai.gov.in
epfindia.gov.in
parivahan.gov.in
indiatimes.com
ndtv.com
naver.com .me navercorp.com
kakao.com kakaocorp.com daum.net hanmail.net
kakaobank.com
kakaopay.com
~nate.com
coupang.com
gmarket.co.kr
11st.co.kr
kbstar.com kbcard.com
shinhan.com shinhancard.com
wooribank.com
kebhana.com hanabank.com
nonghyup.com
ibk.co.kr
~toss.im tossbank.com
samsungcard.com
hyundaicard.com
upbit.com
bithumb.com
tworld.co.kr sktelecom.com
~~kt.com
lguplus.com
cjlogistics.com
epost.go.kr
koreanair.com
korail.com letskorail.com
nexon.com
~hyundai.com
hometax.go.kr nts.go.kr
nhis.or.kr
~~gov.kr
chosun.com
yna.co.kr
`;
