chrome.runtime.onMessage.addListener((href, _sender, respond) => respond(href));
