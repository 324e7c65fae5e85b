const entities: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/**
 * Text that stays text in an HTML element or a quoted attribute. Newlines and tabs stay. Other controls, and marks that
 * would reverse the text after them, become U+FFFD.
 */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"'\u202a-\u202e\u2066-\u2069]|[^\P{Cc}\n\r\t]/gu, (found) => entities[found] ?? '\ufffd');
}

/** A value as JSON that cannot end the `<script>` element that holds it. */
export function jsonInHtml(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}
