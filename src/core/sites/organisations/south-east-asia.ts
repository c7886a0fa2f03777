export const SOUTH_EAST_ASIA = `
singpass.gov.sg
~iras.gov.sg
cpf.gov.sg
singtel.com
starhub.com
ninjavan.co
~~grab.com
carousell.com .sg .ph .com.my .com.hk
cimb.com .com.my .com.sg cimbclicks.com.my .com.sg cimbniaga.co.id
pbebank.com
rhbgroup.com
hlb.com.my
bankislam.com
touchngo.com.my tngdigital.com.my
~~pos.com.my
~hasil.gov.my
kwsp.gov.my
bankmandiri.co.id
bni.co.id
bankbsi.co.id
~~dana.id
gojek.com ~gopay.co.id
jne.co.id
posindonesia.co.id
telkomsel.com
~pajak.go.id
bdo.com.ph
bpi.com.ph
~metrobank.com.ph
unionbankph.com
~landbank.com
~~maya.ph paymaya.com
phlpost.gov.ph
lbcexpress.com
~~globe.com.ph
jtexpress.ph .my .sg .vn .co.th ~~jet.co.id
kasikornbank.com
scb.co.th
bangkokbank.com
krungthai.com
krungsri.com
truemoney.com
thailandpost.co.th .com
vietcombank.com.vn
techcombank.com .com.vn
vietinbank.vn
bidv.com.vn
~agribank.com.vn
~mbbank.com.vn
vpbank.com.vn
~~momo.vn
~zalo.me zalopay.vn
vnpost.vn
viettel.vn .com.vn viettelpost.com.vn .vn
`;
