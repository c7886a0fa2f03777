import './options.css';
import { loadSettings } from '../platform/settings/store.ts';
import { mount } from '../ui/mount.ts';
import { App } from './App.tsx';

loadSettings().then((state) => mount('settingsPageTitle', <App firstState={state} />));
