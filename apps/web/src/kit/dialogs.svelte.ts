/** How many dialogs are open. A game's clock stops behind them. */
export const dialogs: { open: number } = $state({ open: 0 });
