function submit(event: Event, form: HTMLFormElement, submitter: HTMLElement | null): void {
  event.preventDefault();
  if (!form.noValidate && !form.reportValidity()) return;
  form.dispatchEvent(new SubmitEvent('submit', { bubbles: true, cancelable: true, submitter }));
}

/**
 * Sends `submit` to the forms within an element, and never to a server. A browser sends no such event in a frame whose
 * `sandbox` lacks `allow-forms`.
 */
export function submitFormsInPlace(root: HTMLElement | Window): void {
  root.addEventListener('click', (event) => {
    const button = (event.target as Element).closest?.('button');
    if (button?.type === 'submit' && button.form && !event.defaultPrevented) submit(event, button.form, button);
  });
  root.addEventListener('keydown', (event) => {
    const { target, key, isComposing, defaultPrevented } = event as KeyboardEvent;
    if (key !== 'Enter' || isComposing || defaultPrevented || !(target instanceof HTMLInputElement)) return;
    // In a form with a submit button, the browser clicks that.
    if (target.form && !target.form.querySelector('[type=submit], button:not([type])'))
      submit(event, target.form, null);
  });
}
