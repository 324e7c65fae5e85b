import { isEmbedded } from '../shell/embedding.ts';
import { installPrompt } from '../shell/installing.ts';
import { ask, attempt, type NoticeAction, notices } from '../shell/notices.svelte.ts';
import { oneOf, Remembered } from './remembered.svelte.ts';
import type { Stage } from './types.ts';

/** Whether the person has been told that this browser may clear the library. */
export const wasWarned: Remembered<boolean> = new Remembered('warned-of-clearing', oneOf<boolean>(false, true));

export const clearingWarning: string =
  'This browser may clear your library to make room, and Safari does after seven days without a visit.';

async function install(): Promise<void> {
  if (installPrompt.event) return installPrompt.event.prompt();
  const steps =
    'On an iPhone or iPad, press Share, then Add to Home Screen. In Safari on a Mac, choose File, then Add to Dock. ' +
    'Elsewhere, look for Install in the browser’s menu. An app installed from Safari starts with an empty library, ' +
    'so back up here and restore there.';
  await ask('Install Tortile', steps, ['OK']);
}

/** The two ways to keep a library that the browser will not promise to keep. */
export const remedies: readonly NoticeAction[] = [
  { label: 'Back up', run: () => attempt(async () => (await import('./backup.ts')).downloadBackup()) },
  { label: 'Install', run: install },
];

let asking: Promise<boolean> | undefined;

/** Asks the browser to keep the library. Some ask the person in turn, so call it only once there is work to keep. */
export function isKeptForGood(): Promise<boolean> {
  return (asking ??= (navigator.storage?.persist?.() ?? Promise.resolve(false)).catch(() => false));
}

const patience = { changes: 20, milliseconds: 180_000 };
let changes = 0;

/** Counts a move or an edit. Someone who has put in real work is told, once, if the browser may clear it: never in play. */
export function noteWork(stage: Stage): void {
  if (isEmbedded) return;
  const isRealWork = ++changes >= patience.changes && performance.now() >= patience.milliseconds;
  void isKeptForGood().then((isKept) => {
    if (isKept || !isRealWork || wasWarned.value || stage === 'new' || stage === 'playing') return;
    wasWarned.value = true;
    notices.add({ text: clearingWarning, isProblem: false, givesWay: stage === 'finished', actions: remedies });
  });
}
