/** The dialogs that are open, the topmost last. A game's clock stops behind them. */
export const dialogs: { open: symbol[] } = $state({ open: [] });
