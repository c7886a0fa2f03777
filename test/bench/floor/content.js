// The least that such an extension can do: send the link to an empty worker, and draw one element.
let current;
let host;

addEventListener(
  'pointermove',
  async (event) => {
    const link = event.target.closest?.('a');
    if (link === current) return;
    current = link;
    host?.remove();
    if (!link) return;
    const text = await chrome.runtime.sendMessage(link.href);
    if (link !== current) return;
    host = document.createElement('div');
    host.dataset.whereto = '';
    host.style.cssText = 'position:fixed;top:60px;left:8px;background:white';
    host.textContent = text;
    document.documentElement.append(host);
  },
  true,
);
