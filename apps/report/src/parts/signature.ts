import type { Signature } from '@tortile/marking';

/** Who decided something, and when. */
export function signed({ by, at }: Pick<Signature, 'by' | 'at'>): string {
  const when = at > 0 && new Date(at).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  return [by || 'A marker with no name', when].filter(Boolean).join(', ');
}
