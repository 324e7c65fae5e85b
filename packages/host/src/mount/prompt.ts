import type { Match, Parts, TextPlay } from '@tortile/engine';
import { create, setText } from '../elements.ts';
import { submitFormsInPlace } from '../forms.ts';
import { type Panel, part } from './panel.ts';

/** Adds the story and the text field of a game that is played by typing. Returns a function that updates them. */
export function addPrompt<P extends Parts>(panel: Panel, match: Match<P>, textPlay: TextPlay<P>): () => void {
  const story = create('div', '', { class: 'tortile-story', role: 'log', tabindex: '0', 'aria-label': 'The story' });
  const form = part('form', 'fields');
  const field = create('input', '', {
    'aria-label': textPlay.prompt,
    placeholder: textPlay.prompt,
    autocapitalize: 'none',
  });
  form.append(field);
  panel.stage.after(story, form);
  submitFormsInPlace(form);
  form.onsubmit = (event) => {
    event.preventDefault();
    const line = field.value.trim();
    if (line && match.hasGame && match.play(textPlay.read(match.session.state, line))) field.value = '';
  };
  let shown: P['seen'] | undefined;
  return () => {
    if (shown === match.seen) return;
    shown = match.seen;
    const paragraphs = textPlay.story(shown);
    while (story.children.length > paragraphs.length) story.lastChild?.remove();
    paragraphs.forEach((text, index) => setText(story.children[index] ?? story.appendChild(create('p')), text));
    story.scrollTop = story.scrollHeight;
  };
}
