// The least that such an extension can do: tell an empty worker of a page, a link or a field, and draw one element.
let current;
let host;

async function show(element, question) {
  if (element === current) return;
  current = element;
  host?.remove();
  if (!element) return;
  const text = await chrome.runtime.sendMessage(question);
  if (element !== current) return;
  host = document.createElement('div');
  host.dataset.whereto = '';
  host.style.cssText = 'position:fixed;top:60px;left:8px;background:white';
  host.textContent = text;
  document.documentElement.append(host);
}

if (window === top) chrome.runtime.sendMessage(null);

addEventListener(
  'pointermove',
  ({ target }) => {
    const link = target.closest?.('a');
    show(link, link?.href);
  },
  true,
);
addEventListener('focusin', ({ target }) => target.type === 'password' && show(target, location.href), true);
