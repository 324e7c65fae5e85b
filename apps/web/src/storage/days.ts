/** The date where the player is, as YYYY-MM-DD. */
export function dayOf(time: number = Date.now()): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The day so many days after another. */
export function dayAfter(day: string, days: number): string {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
}

/** A day as it is read: "25 Dec 2026" unless told. */
export function dayText(day: string, style: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string {
  return new Date(`${day}T12:00`).toLocaleDateString('en-GB', style);
}
