import { guardDoubleTaps } from '@tortile/host';
import { loadFont } from '@tortile/render-canvas';
import { mount } from 'svelte';
import App from './App.svelte';
import './shell/installing.ts';
import './style/base.css';
import './style/controls.css';

// Without the font or the service worker, the app still works: in the system's font, or only online.
loadFont().catch(() => undefined);
guardDoubleTaps(window);
mount(App, { target: document.body });

if (import.meta.env.MODE === 'production') {
  addEventListener('load', () => navigator.serviceWorker?.register('./sw.js').catch(() => undefined));
}
