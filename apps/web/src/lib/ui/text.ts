const RIGHT_TO_LEFT =
  /[\p{Script=Arabic}\p{Script=Hebrew}](?:[\p{M} ]*[\p{Script=Arabic}\p{Script=Hebrew}])*\p{M}*/gu;

/** Keeps a right-to-left name from dragging the arrows and numbers around it out of order. */
export const isolated = (sentence: string) => sentence.replace(RIGHT_TO_LEFT, '\u2068$&\u2069');

/** Never rounds a possible thing to 0%, or an uncertain one to 100%. */
export function percent(chance: number): string {
  // Sums of fractions fall just short of a half as often as not, and every half must go up.
  const rounded = Math.round(chance * 100 + 1e-9);
  if (rounded === 0 && chance > 1e-12) return '<1%';
  return rounded === 100 && chance < 1 - 1e-12 ? '>99%' : `${rounded}%`;
}

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${count} ${count === 1 ? one : many}`;

/** Leaves out the parts that do not apply. */
export const joined = (parts: unknown[], between = ' · ') => parts.filter(Boolean).join(between);

export const spokenCode = (code: string) => `${code.slice(0, 3)}-${code.slice(3)}`;

export const dayOf = (time: number) =>
  new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' });
