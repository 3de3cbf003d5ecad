const CLOCK = { hour: 'numeric', minute: '2-digit' } as const;
const DAY = { ...CLOCK, day: 'numeric', month: 'short' } as const;
// Making a format is slow, and a story has thousands of messages.
const formats: Intl.DateTimeFormat[] = [];

/** In the reader's own time zone, with the day and the year unless they are today's. */
export function timeOf(at: number): string {
  const [then, now] = [new Date(at), new Date()];
  const isThisYear = then.getFullYear() === now.getFullYear();
  const detail = then.toDateString() === now.toDateString() ? 0 : isThisYear ? 1 : 2;
  const options = [CLOCK, DAY, { ...DAY, year: 'numeric' } as const][detail];
  return (formats[detail] ??= new Intl.DateTimeFormat(undefined, options)).format(then);
}
