const DAY_MS = 86_400_000;
const midnightOf = (time: number) => new Date(time).setHours(0, 0, 0, 0);

/** Such as "Friday 18:00", in the reader's own time zone. A weekday would be unclear a week away. */
export function momentOf(time: number): string {
  const days = Math.round((midnightOf(time) - midnightOf(Date.now())) / DAY_MS);
  const at = new Date(time);
  const day =
    { '-1': 'yesterday', 0: 'today', 1: 'tomorrow' }[days] ??
    at.toLocaleDateString('en', Math.abs(days) < 7 ? { weekday: 'long' } : { dateStyle: 'medium' });
  return `${day} ${at.toLocaleTimeString(undefined, { timeStyle: 'short' })}`;
}
