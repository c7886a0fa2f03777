import { ANY_CODE, type Format, withRole, withWww } from '../format.ts';

// Only services whose links can lead to any site. A brand's shortener for its own pages (youtu.be) hides nothing.

/** On these hosts every path is a short link. Even `/pricing` may be a name that a user picked. */
const CODES_ONLY = `t.co lnkd.in ow.ly ht.ly owl.li buff.ly dlvr.it ift.tt trib.al fb.me rebrand.ly dub.sh short.gy
hubs.ly hubs.la hubs.li conta.cc eepurl.com okt.to spr.ly po.st shar.es zpr.io sco.lt snip.ly geni.us tidd.ly
fave.co sovrn.co shrsl.com howl.me bitly.ws qrco.de l.ead.me q-r.to scnv.io flip.it disq.us smarturl.it
t.cn url.cn dwz.cn sourl.cn suo.im mrw.so vk.cc clck.ru goo.su u.to me2.do han.gl vo.la url.kr buly.kr
htn.to ur0.cc urx.nu ppt.cc reurl.cc pse.is lihi.cc lihi1.cc lihi1.com lihi2.cc lihi3.cc risu.io
adf.ly j.gs q.gs ouo.io ouo.press bc.vc sh.st shorte.st exe.io cuty.io link-to.net direct-link.net link-hub.net
link-center.net link-target.net tr.ee swiy.co rplg.co loom.ly sbee.link mcaf.ee tr.im cli.gs su.pr ur1.ca
b.link dld.bz twib.in hyperurl.co linktw.in rotf.lol x.co shor.by urlgeni.us smart.link bddy.me`;

/** These keep their own website beside the codes. */
const WITH_WEBSITE = `t.ly is.gd v.gd cutt.ly cutt.us rb.gy tiny.cc tiny.one shorturl.at s.id bit.do t2m.io urlz.fr lc.cx
t1p.de ogy.de kurzelinks.de 0cn.de kutt.it da.gd x.gd 00m.in tny.im surl.li encurtador.com.br abre.ai acortar.link n9.cl
shorturl.asia shrtco.de 9qr.de chilp.it soo.gd 2no.co 1url.cz tiny.pl bitly.cx clc.to zws.im migre.me
u.nu gg.gg goo.by ln.run shorter.me spoo.me urlr.me urls.fr tinu.be grabify.link iplogger.org yip.su`;

const WEBSITE =
  /^\/(?:(?:about|about-us|contact|faq|features|login|pricing|privacy|privacy-policy|register|signup|terms|terms-of-service|impressum|datenschutz)(?:\.php|\.html|\/)?|robots\.txt|favicon\.ico)$/;

const namedByHost = (list: string, except?: RegExp) =>
  list.split(/\s/).map((host) => ({ name: host, hosts: withWww(host), path: ANY_CODE, except }));

export const shorteners = (): Format[] =>
  withRole('shortener', [
    {
      name: 'Bitly',
      hosts: withWww('bit.ly', 'bitly.com', 'j.mp', 'bitly.is'),
      path: ANY_CODE,
      except: /^\/(?:a|pages|blog)\/.|^\/(?:robots\.txt|favicon\.ico)$/,
    },
    {
      name: 'TinyURL',
      hosts: withWww('tinyurl.com'),
      path: ANY_CODE,
      except: /^\/(?:app|blog)(?:\/|$)|^\/(?:pricing|privacy|terms|robots\.txt|favicon\.ico)$/,
    },
    { name: 'Firebase Dynamic Links', hosts: ['*.page.link'], path: ANY_CODE },
    { name: 'Branch', hosts: ['*.app.link'], path: ANY_CODE },
    { name: 'AppsFlyer OneLink', hosts: ['*.onelink.me'], path: ANY_CODE },
    { name: 'FeedBurner', hosts: ['feedproxy.google.<tld>', 'feeds.feedburner.com'], path: /^\/~r\/./ },
    { name: 'goo.gl', hosts: withWww('goo.gl'), path: ANY_CODE, except: /^\/(?:maps|forms|photos)\/\w+$/ },
    { name: 'Google', hosts: ['share.google', 'search.app', 'search.app.goo.gl', 'images.app.goo.gl'], path: ANY_CODE },
    { name: 'Google', hosts: withWww('google.<tld>'), path: '/share.google' },
    { name: 'Short.io', hosts: ['*.short.gy'], path: ANY_CODE },
    ...namedByHost(CODES_ONLY, /^\/(?:robots\.txt|favicon\.ico)$/),
    ...namedByHost(WITH_WEBSITE, WEBSITE),
  ]);
