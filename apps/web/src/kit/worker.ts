// All that a page's worker takes from the shell. It has no DOM.
export { serve, serveGame, serveTool } from '@tortile/host/worker';
