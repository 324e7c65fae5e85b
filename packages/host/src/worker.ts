// The worker's side of a `WorkerClient`. It needs no DOM.
export { serve, serveGame, serveTool } from './workers/serve.ts';
