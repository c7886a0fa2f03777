import './web.css';
import { render } from 'preact';
import type { MessageKey } from '../_locales/keys.ts';
import { setSentences, t } from '../ui/text.ts';
import { App } from './App.tsx';
import { chooseLanguage } from './language.ts';
import { collectShare } from './share.ts';

const loadSentences = (language: string): Promise<{ default: Record<MessageKey, string> }> =>
  import(new URL(`sentences-${language}.js`, import.meta.url).href);

Promise.all([loadSentences(chooseLanguage(navigator.languages)), collectShare()]).then(([sentences, shared]) => {
  setSentences((key) => sentences.default[key]);
  document.documentElement.lang = t('languageTag');
  document.title = t('webTitle');
  document.body.replaceChildren();
  render(<App shared={shared} />, document.body);
});
