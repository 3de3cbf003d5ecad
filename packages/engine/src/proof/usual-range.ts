/** The counts that a fair die gives at least 19 times in 20. Exact, because an evening's dice are too few for a bell curve. */
export function usualRange(rolls: number, chance: number): [low: number, high: number] {
  // In logarithms, since the chance of no hits in a long campaign is too small for a float.
  let logChance = rolls * Math.log1p(-chance);
  let [low, atMost] = [0, 0];
  for (let count = 0; count < rolls; count++) {
    atMost += Math.exp(logChance);
    if (atMost <= 0.025) low = count + 1;
    if (atMost >= 0.975) return [low, count];
    logChance += Math.log(((rolls - count) / (count + 1)) * (chance / (1 - chance)));
  }
  return [low, rolls];
}
