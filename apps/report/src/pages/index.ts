// Whole pages, as text. Nothing here needs a DOM.
export { classPage } from './class-page.ts';
export { feedbackPage } from './feedback.ts';
