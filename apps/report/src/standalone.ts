// The script of the command's index.html.
import { BrowserStore } from '@tortile/marking';
import { mount } from 'svelte';
import ClassPage from './ClassPage.svelte';
import { readEmbedded } from './pages/embedded.ts';
import { storageOf } from './remembered.ts';

const record = readEmbedded((id) => document.getElementById(id)?.textContent ?? '');
const store = new BrowserStore(record, storageOf('localStorage'), location.pathname);
mount(ClassPage, { target: document.querySelector('main') as HTMLElement, props: { store } });
