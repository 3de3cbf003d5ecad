// Peak throughput as a bar chart, for docs/performance.md.

const BARS = [
  ['postgres', 'Riposte, Postgres', 'first'],
  ['sqlite', 'Riposte, SQLite', 'first'],
  ['boardgamePostgres', 'boardgame.io, Postgres', 'after'],
  ['boardgameMemory', 'boardgame.io in memory', 'never'],
  ['colyseusDefault', 'Colyseus as shipped', 'never'],
  ['colyseusImmediate', 'Colyseus patching at once', 'never'],
  ['bareSocket', 'Bare socket.io, no rules', 'never'],
] as const;

const STORING = {
  first: ['stores first', '#f2b544'],
  after: ['stores afterwards', '#8fdde6'],
  never: ['stores nothing', '#a79f92'],
} as const;

const [WIDTH, LEFT, LONGEST, TOP, ROW] = [760, 210, 360, 52, 32];

export function chartOf(results: Record<string, number>): string {
  const bars = BARS.flatMap(([name, label, storing]) => {
    const value = results[`${name}CommandsPerSecond`];
    return value ? { label, value, storing: STORING[storing] } : [];
  });
  const most = Math.max(...bars.map(({ value }) => value));
  const rows = bars.map(({ label, value, storing: [note, colour] }, index) => {
    const [y, length] = [TOP + index * ROW, Math.round((value / most) * LONGEST)];
    return [
      `<text x="${LEFT - 10}" y="${y + 15}" text-anchor="end">${label}</text>`,
      `<rect x="${LEFT}" y="${y}" width="${length}" height="20" rx="3" fill="${colour}"/>`,
      `<text x="${LEFT + length + 8}" y="${y + 15}">${Math.round(value).toLocaleString('en')} <tspan fill="${colour}">${note}</tspan></text>`,
    ].join('');
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${TOP + bars.length * ROW + 8}" font-family="sans-serif" font-size="14" fill="#f1ebe0">`,
    '<rect width="100%" height="100%" rx="8" fill="#16141a"/>',
    '<text x="20" y="30" font-weight="bold">Peak commands a second on one core</text>',
    ...rows,
    '</svg>',
  ].join('\n');
}
