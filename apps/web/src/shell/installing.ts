/** The browser's offer to install the app, where it makes one. It comes once, soon after the page loads. */
export const installPrompt: { event?: Event & { prompt(): Promise<void> } } = {};

addEventListener('beforeinstallprompt', (event) => (installPrompt.event = event as typeof installPrompt.event));
