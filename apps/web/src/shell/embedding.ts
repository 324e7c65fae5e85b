/** Whether the address has `?embed`, as the one in Share's iframe does. */
export const isEmbedded: boolean = new URLSearchParams(location.search).has('embed');

/** The app's own address, without a page. */
export const siteUrl: string = location.href.split(/[?#]/)[0];

/** Tells the page around an embedded game how the game stands. */
export function postToParent(message: { readonly type: 'progress' | 'result' } & Record<string, unknown>): void {
  if (isEmbedded && parent !== window) parent.postMessage({ source: 'tortile', version: 1, ...message }, '*');
}
