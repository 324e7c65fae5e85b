import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/**
 * The service worker. It stores the app on the first visit, but for what is large and seldom wanted, which it stores
 * when it is first used. A new one never skips waiting: it takes over when the last tab has closed, so no game is
 * interrupted.
 */
export const offline: Plugin[] = VitePWA({
  injectRegister: false,
  registerType: 'prompt',
  workbox: {
    globPatterns: ['**/*.{html,js,css,woff2,png,jpg,svg,txt,json}', 'assets/chardetng*.wasm'],
    globIgnores: ['python/**', 'on-demand/**', '**/*pyodide*'],
    maximumFileSizeToCacheInBytes: 8_000_000,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    // Routes are in the hash, so the app is one page. Any other page in its folder is a neighbour's.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    runtimeCaching: [
      {
        // This function is copied into the worker as text, so it can use nothing from around it.
        urlPattern: ({ url }) => {
          const folder = new URL('.', location.href).href;
          const own = /^(python\/|on-demand\/|assets\/.*(pyodide|\.(wasm|zip|whl)$))/;
          return url.href.startsWith(folder) && own.test(url.href.slice(folder.length));
        },
        // Each of these files has its version or a hash in its address, so a stored one is never out of date.
        handler: 'CacheFirst',
        options: { cacheName: 'tortile-on-demand' },
      },
    ],
  },
  manifest: {
    name: 'Tortile',
    short_name: 'Tortile',
    description: 'A box of classic games and drawing tools.',
    start_url: '.',
    scope: '.',
    display: 'standalone',
    background_color: '#f8f2e6',
    theme_color: '#f8f2e6',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
});
