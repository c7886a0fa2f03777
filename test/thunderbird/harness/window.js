// Runs inside Thunderbird's main window, with system privileges. `session.ts` calls these functions by name.
const { MailServices } = ChromeUtils.importESModule('resource:///modules/MailServices.sys.mjs');
const { MailUtils } = ChromeUtils.importESModule('resource:///modules/MailUtils.sys.mjs');
const { ExtensionParent } = ChromeUtils.importESModule('resource://gre/modules/ExtensionParent.sys.mjs');

const tabmail = window.document.getElementById('tabmail');
const windowsOfType = (type) => [...Services.wm.getEnumerator(type)];
const frontWindow = () => windowsOfType('mail:messageWindow')[0] ?? window;
const extension = (id) => WebExtensionPolicy.getByID(id).extension;
const oneLine = (text) => text.replace(/\s+/g, ' ').trim();

/** The window around the message, with its headers and its context menu. */
const aboutMessage = () =>
  frontWindow() === window
    ? tabmail.currentAboutMessage
    : frontWindow().document.getElementById('messageBrowser').contentWindow;
const message = () => aboutMessage().document.getElementById('messagepane').contentWindow;
const shadowRoot = () => message().document.querySelector('[data-whereto]')?.openOrClosedShadowRoot;

/** Real input, at the middle of an element of the message or of Whereto's own. */
function mouse(types, selector, button = 0) {
  const element = message().document.querySelector(selector) ?? shadowRoot().querySelector(selector);
  const { x, y, width, height } = element.getClientRects()[0];
  for (const type of types) message().synthesizeMouseEvent(type, x + width / 2, y + height / 2, { button }, {});
}

function popupBrowser() {
  const browser = frontWindow().document.querySelector('panel .webextension-popup-browser');
  return browser?.closest('panel').state === 'open' ? browser : null;
}

const contextMenu = () =>
  (tabmail.currentAbout3Pane && frontWindow() === window
    ? tabmail.currentAbout3Pane
    : aboutMessage()
  ).document.getElementById('mailContext');

/** Extension pages are in another process, so code reaches them as a frame script. */
function evaluateIn(browser, expression) {
  const { messageManager } = browser;
  const name = `whereto:${Math.random()}`;
  const script = `Promise.resolve().then(() => { const { document } = content; return ${expression}; })
    .then((value) => ({ value }), (error) => ({ error: String(error) }))
    .then((outcome) => sendAsyncMessage('${name}', outcome));`;
  return new Promise((resolve, reject) => {
    messageManager.addMessageListener(name, ({ data }) =>
      data.error ? reject(new Error(data.error)) : resolve(data.value),
    );
    messageManager.loadFrameScript(`data:,${encodeURIComponent(script)}`, false);
  });
}

function display(header, place) {
  tabmail.switchToTab(0);
  if (place === 'window') MailUtils.openMessageInNewWindow(header);
  else if (place === 'tab') tabmail.openTab('mailMessageTab', { messageURI: header.folder.getUriForMsg(header) });
  else {
    tabmail.currentAbout3Pane.displayFolder(header.folder);
    tabmail.currentAbout3Pane.selectMessage(header);
  }
}

// biome-ignore lint/correctness/noUnusedVariables: session.ts appends the call.
const actions = {
  showLocalMessage(source, place) {
    const root = MailServices.accounts.localFoldersServer.rootFolder.QueryInterface(Ci.nsIMsgLocalMailFolder);
    const folder = root.getChildNamed('Mail') ?? root.createLocalSubfolder('Mail');
    display(folder.QueryInterface(Ci.nsIMsgLocalMailFolder).addMessage(source), place);
  },
  addImapAccount({ port, user, password }) {
    const server = MailServices.accounts.createIncomingServer(user, '127.0.0.1', 'imap');
    Object.assign(server, { port, password });
    const account = MailServices.accounts.createAccount();
    account.addIdentity(Object.assign(MailServices.accounts.createIdentity(), { email: 'reader@mail.example' }));
    account.incomingServer = server;
    server.performExpand(null);
  },
  /** False until the message has been fetched. */
  showImapMessage() {
    const { rootFolder } = MailServices.accounts.allServers.find(({ type }) => type === 'imap');
    const inbox = rootFolder.getFolderWithFlags(Ci.nsMsgFolderFlags.Inbox);
    const [header] = inbox.messages;
    if (header) display(header, 'pane');
    else tabmail.currentAbout3Pane.displayFolder(inbox);
    return Boolean(header);
  },
  readMessage: () => ({
    url: message().location.href,
    text: oneLine(message().document.body.innerText),
    isLoaded: message().document.readyState === 'complete',
    scrollY: message().scrollY,
  }),
  readWhereto(selector) {
    const element = shadowRoot()?.querySelector(selector);
    return element?.checkVisibility() ? { text: oneLine(element.innerText), verdict: element.dataset.verdict } : null;
  },

  mouse,
  press(key) {
    const input = Cc['@mozilla.org/text-input-processor;1'].createInstance(Ci.nsITextInputProcessor);
    input.beginInputTransactionForTests(message());
    const event = new (message().KeyboardEvent)('', {
      key,
      keyCode: window.KeyboardEvent[`DOM_VK_${{ Enter: 'RETURN' }[key] ?? key.toUpperCase()}`],
    });
    input.keydown(event);
    input.keyup(event);
  },
  focus(selector) {
    message().focus();
    message().document.querySelector(selector).focus();
  },
  selectAll: () => message().getSelection().selectAllChildren(message().document.body),
  chooseMenuItem(label) {
    const item = contextMenu().state === 'open' && contextMenu().querySelector(`[label="${label}"]`);
    if (item) contextMenu().activateItem(item);
    return Boolean(item);
  },

  openPopup: (id) => ExtensionParent.apiManager.global.browserActionFor(extension(id)).triggerAction(frontWindow()),
  readBadge(id) {
    const action = ExtensionParent.apiManager.global.browserActionFor(extension(id));
    return (
      frontWindow().document.querySelector(`[item-id="ext-${id}"] button, #${action.id}`).getAttribute('badge') ?? ''
    );
  },
  inPopup: (expression) => evaluateIn(popupBrowser(), expression),
  /** With a real pointer, at a point of the popup's page. */
  clickPopupAt({ x, y }) {
    const frame = popupBrowser().getBoundingClientRect();
    for (const type of ['mousemove', 'mousedown', 'mouseup']) {
      frontWindow().synthesizeMouseEvent(type, frame.x + x, frame.y + y, {}, {});
    }
  },
  closePopup: () => popupBrowser()?.closest('panel').hidePopup(),
  openOptions: (id) => void tabmail.openTab('contentTab', { url: extension(id).baseURI.resolve('options.html') }),
  inTab: (expression) => evaluateIn(tabmail.currentTabInfo.browser, expression),
  /** With a real pointer, at a point of the page in the front tab. */
  clickTabAt({ x, y }) {
    const frame = tabmail.currentTabInfo.browser.getBoundingClientRect();
    for (const type of ['mousemove', 'mousedown', 'mouseup']) {
      window.synthesizeMouseEvent(type, frame.x + x, frame.y + y, {}, {});
    }
  },
  tabUrls: () => tabmail.tabInfo.map(({ browser }) => browser?.currentURI.spec),
  manifestWarnings: (id) => extension(id).warnings,
  stopBackground: (id) => extension(id).terminateBackground({ disableResetIdleForTest: true }),

  readComposers: () =>
    windowsOfType('msgcompose').map(({ document }) => ({
      to: [...document.querySelectorAll('mail-address-pill')].map((pill) => pill.fullAddress),
      subject: document.getElementById('msgSubject')?.value,
    })),
  /** Leaves only the main window, with its first tab. */
  closeOthers() {
    actions.closePopup();
    for (const other of [...windowsOfType('msgcompose'), ...windowsOfType('mail:messageWindow')]) other.close();
    tabmail.closeOtherTabs(0);
    window.focus();
  },
};
