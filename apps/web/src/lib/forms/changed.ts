/** The fields of a form that were touched, so that saving it does not overwrite what changed meanwhile. */
export function changed<Fields extends object>(before: Fields, after: Fields): Partial<Fields> {
  const entries = Object.entries(after).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key as keyof Fields]),
  );
  return Object.fromEntries(entries) as Partial<Fields>;
}
