declare class MessageChannel {
  readonly port1: { onmessage: () => void; close(): void };
  readonly port2: { postMessage(message: null): void };
}

/**
 * Lets other work be heard amid long measuring or drawing: other students' programs get their next steps only then. It
 * is no timer, since a hidden tab holds those back.
 */
export function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => (port1.close(), resolve());
    port2.postMessage(null);
  });
}
