import path from 'node:path';
import puppeteer, { type Browser } from 'puppeteer-core';
import { type StartOptions, WINDOW } from '../driver.ts';

const COLOR_SCHEME_ARGS = {
  dark: ['--force-dark-mode', '--blink-settings=preferredColorScheme=0'],
  light: ['--blink-settings=preferredColorScheme=1'],
};

export function startChromium(options: StartOptions): Promise<Browser> {
  const { executablePath, scratch, proxyPort, headless = true, colorScheme, language } = options;
  return puppeteer.launch({
    executablePath,
    headless,
    userDataDir: path.join(scratch, 'profile'),
    downloadBehavior: { policy: 'allow', downloadPath: path.join(scratch, 'downloads') },
    defaultViewport: null,
    acceptInsecureCerts: true,
    // Extensions can be installed only over a pipe.
    pipe: true,
    enableExtensions: true,
    // With default apps disabled, Chromium installs nothing that a profile offers.
    ignoreDefaultArgs: ['--disable-popup-blocking', '--disable-default-apps'],
    // On Linux the language comes from the environment, not from --lang.
    env: language ? { ...process.env, LANGUAGE: language.replace('-', '_') } : process.env,
    args: [
      `--proxy-server=http://127.0.0.1:${proxyPort}`,
      '--proxy-bypass-list=<-loopback>',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      '--disable-quic',
      '--disable-component-update',
      // An http: link must stay one.
      '--disable-features=HttpsUpgrades,HttpsFirstBalancedModeAutoEnable',
      // The address bar's drop-downs are web pages, which take seconds of processor time to preload.
      '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
      `--window-size=${WINDOW.width},${WINDOW.height}`,
      // The headless screen is otherwise smaller than the window, which squeezes the popup.
      ...(headless ? ['--disable-gpu', '--screen-info={1920x1080}'] : []),
      // Chromium refuses to start its sandbox as root.
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ...(colorScheme ? COLOR_SCHEME_ARGS[colorScheme] : []),
      ...(language ? [`--lang=${language}`] : []),
      ...(options.args?.chromium ?? []),
    ],
  });
}
