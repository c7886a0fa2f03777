export const CHINA = `
alipay.com .cn antgroup.com
taobao.com tmall.com .hk alibaba.com alibabagroup.com aliexpress.com .us 1688.com alicdn.com ~~tb.cn
aliyun.com alibabacloud.com
dingtalk.com
~~qq.com tencent.com wechat.com tenpay.com foxmail.com
baidu.com
~~jd.com .hk
pinduoduo.com yangkeduo.com
meituan.com dianping.com
~~ele.me
suning.com
~~vip.com
~~163.com ~~126.com netease.com ~~yeah.net
sina.com.cn .com .cn weibo.com .cn
sohu.com
sogou.com
douyin.com bytedance.com toutiao.com
feishu.cn
kuaishou.com
xiaohongshu.com
bilibili.com ~~b23.tv
zhihu.com
douban.com
iqiyi.com
youku.com
csdn.net
gitee.com
deepseek.com
huawei.com huaweicloud.com vmall.com
xiaomi.com ~~mi.com
oppo.com
dji.com
~~360.cn
~~58.com
ctrip.com ~~trip.com
qunar.com
didiglobal.com
~~12306.cn
airchina.com.cn .com
ceair.com
csair.com
icbc.com.cn
ccb.com .cn
abchina.com .com.cn
boc.cn bankofchina.com
bankcomm.com
cmbchina.com
psbc.com
citicbank.com
spdb.com.cn
cmbc.com.cn
cebbank.com
cib.com.cn
cgbchina.com.cn
hxb.com.cn
pingan.com .com.cn
chinalife.com.cn
unionpay.com unionpayintl.com ~~95516.com
eastmoney.com
~~10086.cn chinamobile.com ~~139.com
~~10010.com chinaunicom.com .com.cn
~~189.cn chinatelecom.com.cn
sgcc.com.cn ~~95598.cn
sf-express.com
ems.com.cn chinapost.com.cn
zto.com
yto.net.cn
yundaex.com
cainiao.com
~~gov.cn chinatax.gov.cn pbc.gov.cn mps.gov.cn mohrss.gov.cn
chsi.com.cn
xinhuanet.com ~~news.cn
~~people.com.cn
~~cctv.com
chinadaily.com.cn
ifeng.com
hangseng.com
bochk.com
hongkongpost.hk
scmp.com
ctbcbank.com
cathaybk.com.tw
esunbank.com .com.tw
momoshop.com.tw
pchome.com.tw
cht.com.tw hinet.net
~~octopus.com.hk octopuscards.com
hkbea.com
hketoll.gov.hk
hkt.com netvigator.com
fubon.com taipeifubon.com.tw
taishinbank.com.tw
~~post.gov.tw
fetc.net.tw
taipower.com.tw
~~t-cat.com.tw
`;
