import { scene, type Scene } from '@tortile/core';
import type { Activity } from '@tortile/engine/rules';
import type { Frame } from '@tortile/engine/view';
import { boardView } from './view/board.ts';
import type { CodeKind } from './rules/codes.ts';
import { control, emptyDraft } from './controls.ts';
import type { CodebreakerParts, CodebreakerSeen } from './types.ts';
import { layOut } from './view/layout.ts';
import { panelView } from './view/panel.ts';
import { adviseGuess, hint } from './player/guess.ts';
import { review } from './player/review.ts';
import { apply, deal, observe, start } from './rules/play.ts';
import { schemasFor } from './rules/schemas.ts';
import { status } from './rules/status.ts';
import { trayView } from './view/tray.ts';
import type { Variant } from './rules/wording.ts';

function view(table: CodebreakerSeen, frame: Frame<CodebreakerParts>): Scene {
  const { width, height, theme } = frame;
  const { variant, kind, rows, tries } = table;
  const layout = layOut(kind, variant, tries, rows.length + Number(table.step === 'guess'), width, height);
  return scene({ width, height, background: theme.page, label: variant === 'bagels' ? 'Bagels' : 'Mastermind' }, [
    trayView(table, layout, frame),
    boardView(table, layout, frame),
    layout.panel && layout.panel.height > 84 && panelView(layout.panel, theme, kind, rows),
  ]);
}

function codeBreaking(variant: Variant, classic: CodeKind): Activity<CodebreakerParts> {
  return {
    id: variant,
    schemas: schemasFor(variant, classic),
    deal,
    optionsOf: ({ secret, ...options }) => ({ ...options, breaker: secret ? 'player' : 'computer' }),
    start: (setup) => start(variant, setup),
    apply,
    status,
    observe,
    startUi: emptyDraft,
    control,
    view,
    animationLength: () => 400,
    hint,
    computer: adviseGuess,
    review: (setup, actions) => review(variant, setup, actions),
  };
}

/** Mastermind: 4 pegs of 6 colours, with repeats, unless the options say otherwise. */
export const mastermind: Activity<CodebreakerParts> = codeBreaking('mastermind', {
  pegs: 4,
  colours: 6,
  repeats: true,
});

/** Bagels: 3 different digits, of which the first may be 0, unless the options say otherwise. */
export const bagels: Activity<CodebreakerParts> = codeBreaking('bagels', { pegs: 3, colours: 10, repeats: false });
