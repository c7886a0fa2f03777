export const TECHNOLOGY = `
google.com .ad .ae .at .be .bg .ca .ch .cl .cn .co.id .co.il .co.in .co.jp .co.ke .co.kr .co.ma .co.nz .co.th .co.uk .co.ve .co.za .co.cr .com.ar .com.au .com.bd .com.bo .com.br .com.co .com.do .com.ec .com.eg .com.gt .com.hk .com.mx .com.my .com.ng .com.pa .com.pe .com.ph .com.pk .com.pr .com.py .com.sa .com.sg .com.sv .com.tr .com.tw .com.ua .com.uy .com.vn .cz .de .dk .ee .es .fi .fr .gr .hr .hu .ie .is .it .li .lt .lu .lv .nl .no .pl .pt .ro .rs .ru .se .si .sk .org gmail.com googlemail.com youtube.com youtu.be youtube-nocookie.com ~android.com ~chrome.com ~blogger.com gstatic.com googleusercontent.com googleadservices.com googleblog.com doubleclick.net ~~goo.gl ~~g.co ~~forms.gle ytimg.com ggpht.com ~~g.page
microsoft.com sharepointonline.com microsoftonline.com .cn .us microsoftonline-p.com microsoft365.com office365.com .us ~~office.com .net ~outlook.com hotmail.com .co.uk .de .es .fr .it ~~live.com msn.com ~bing.com ~skype.com xbox.com ~azure.com ~~windows.com onedrive.com sharepoint.com onenote.com visualstudio.com ~~aka.ms 1drv.ms msauth.net msftauth.net ~~cloud.microsoft msftauthimages.net msauthimages.net microsoftstore.com ~~msft.it windowsazure.com
~apple.com .co .com.cn icloud.com .com.cn itunes.com ~~me.com ~~mac.com cdn-apple.com mzstatic.com
amazon.com .ae .ca .cn .co.jp .co.uk .co.za .com.au .com.be .com.br .com.mx .com.tr .de .eg .es .fr .ie .in .it .nl .pl .sa .se .sg .jobs amzn.to .com .eu .asia ~~a.co primevideo.com amazonaws.com aboutamazon.com media-amazon.com ssl-images-amazon.com amazonpay.com ~~signin.aws
facebook.com .net .de ~~fb.com .me .watch ~~meta.com ~messenger.com ~~m.me fbcdn.net facebookmail.com instagram.com ~threads.net .com whatsapp.com .net ~~wa.me ~oculus.com cdninstagram.com metamail.com ~~ig.me
~~x.com twitter.com ~~t.co twimg.com
linkedin.com lnkd.in licdn.com
yahoo.com .net .co.uk .de .es .fr ymail.com yimg.com yahooinc.com
yahoo.co.jp .jp
aol.com .de .co.uk
~proton.me protonmail.com .ch protonvpn.com ~~pm.me
tuta.com tutanota.com .de
fastmail.com
zoho.com .eu .in
yandex.ru .com .com.tr ~~ya.ru
~~mail.ru
~~mail.com
adobe.com adobelogin.com ~acrobat.com adobesign.com echosign.com
dropbox.com dropboxusercontent.com dropboxmail.com dropboxstatic.com docsend.com
~~box.com
wetransfer.com ~~we.tl
docusign.com .net
~zoom.us .com
~slack.com
webex.com cisco.com
teamviewer.com
anydesk.com
salesforce.com
okta.com
~oracle.com
ibm.com
sap.com
~intel.com
nvidia.com
amd.com
~dell.com
~~hp.com
lenovo.com
asus.com
~acer.com
samsung.com
~~lg.com
logitech.com
garmin.com
github.com .blog githubusercontent.com githubassets.com
gitlab.com
bitbucket.org atlassian.com .net trello.com
npmjs.com
pypi.org
~docker.com
stackoverflow.com stackexchange.com
cloudflare.com
digitalocean.com
godaddy.com
namecheap.com
bluehost.com
hostinger.com
hostgator.com
ovh.com .net ovhcloud.com
cpanel.net .com
wordpress.com
wordpress.org
wix.com
squarespace.com
shopify.com
mailchimp.com
sendgrid.com
twilio.com
hubspot.com
zendesk.com
~workday.com
servicenow.com service-now.com
adp.com
paychex.com
intuit.com quickbooks.com turbotax.com
xero.com
~sage.com
~notion.so .com
canva.com
figma.com
~asana.com
airtable.com
evernote.com
calendly.com
surveymonkey.com
grammarly.com
autodesk.com
openai.com chatgpt.com
anthropic.com ~claude.ai .com
deepl.com
mozilla.org .com firefox.com
~opera.com
duckduckgo.com
wikipedia.org wikimedia.org
~norton.com nortonlifelock.com lifelock.com
mcafee.com
avast.com
kaspersky.com .de .ru
bitdefender.com
malwarebytes.com
eset.com
avira.com
lastpass.com
1password.com
bitwarden.com
dashlane.com
nordvpn.com
expressvpn.com
~~mega.nz .io
mediafire.com
~indeed.com
glassdoor.com
upwork.com
fiverr.com
coursera.org
udemy.com
duolingo.com
~sharefile.com
hellosign.com
pandadoc.com
~signnow.com
egnyte.com
mimecast.com mimecastprotect.com
proofpoint.com
ringcentral.com
rackspace.com
networksolutions.com
earthlink.net
`;
