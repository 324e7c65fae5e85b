/** How far a pointer may wander, in CSS pixels, and still make a press. */
export const wander: Readonly<Record<'mouse' | 'touch', number>> = { mouse: 5, touch: 10 };
