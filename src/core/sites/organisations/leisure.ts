export const LEISURE = `
tiktok.com
snapchat.com
pinterest.com .ca .co.uk .com.au .com.mx .de .es .fr .jp ~~pin.it
reddit.com redd.it redditmail.com
tumblr.com
~discord.com .gg discordapp.com
~telegram.org .me ~~t.me
~signal.org
viber.com
bsky.app .social
~~vk.com .ru
~~ok.ru
quora.com
~~medium.com
substack.com
patreon.com
onlyfans.com
flickr.com
vimeo.com
~twitch.tv
~tinder.com
~bumble.com
~~match.com
nextdoor.com
gofundme.com
kickstarter.com
eventbrite.com .ca .co.uk .com.au .de .es
ticketmaster.com .ca .co.uk .com.au .com.mx .de .es .fr
stubhub.com
netflix.com nflxext.com ~~nflx.it
spotify.com spoti.fi
disney.com disneyplus.com mydisney.com
hulu.com
hbomax.com hbo.com ~~max.com
paramountplus.com
peacocktv.com
crunchyroll.com
dazn.com
deezer.com
soundcloud.com
~audible.com .co.uk .de
roku.com
imdb.com
siriusxm.com
steampowered.com steamcommunity.com valvesoftware.com steamstatic.com ~~s.team
epicgames.com fortnite.com
roblox.com
minecraft.net mojang.com
playstation.com sony.com .co.jp .jp .net sonyentertainmentnetwork.com
nintendo.com .co.jp .co.uk .de .es .net
~blizzard.com ~~battle.net
activision.com callofduty.com
~~ea.com
ubisoft.com
riotgames.com leagueoflegends.com playvalorant.com
rockstargames.com
runescape.com jagex.com
hoyoverse.com mihoyo.com hoyolab.com
square-enix.com
supercell.com
garena.com
faceit.com
gog.com
~~booking.com bstatic.com
airbnb.com .ca .co.uk .com.au .com.br .de .es .fr .it .jp .mx ~~abnb.me
expedia.com .ca .co.jp .co.uk .de .es .fr
~~hotels.com
vrbo.com
agoda.com
tripadvisor.com .co.uk .de .es .fr .it .jp
trivago.com .de
~kayak.com
skyscanner.net .com .de .es
priceline.com
marriott.com
~hilton.com
hyatt.com
ihg.com
accor.com
uber.com ubereats.com
lyft.com
~hertz.com
~avis.com
sixt.com .de
ryanair.com
easyjet.com
wizzair.com
~emirates.com
qatarairways.com
etihad.com
turkishairlines.com
singaporeair.com
cathaypacific.com
klm.com .nl
flixbus.com .de
blablacar.com .de .es .fr
`;
