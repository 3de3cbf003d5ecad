export type Figures = Record<string, number>;
type Figure = (key: string) => number;

export interface Target {
  /** From the raw figures. It is NaN if any of them was not measured. */
  of(figure: Figure, all: Figures): number;
  must: [bound: 'least' | 'most', limit: number];
  aim: number;
}

const target =
  (bound: Target['must'][0]) =>
  (limit: number, aim: number, of: Target['of'] | string): Target => ({
    of: typeof of === 'string' ? (figure) => figure(of) : of,
    must: [bound, limit],
    aim,
  });
const [atLeast, atMost] = [target('least'), target('most')];

const ratio = (over: string, under: string) => (figure: Figure) => figure(over) / figure(under);
const peakOver = (peer: string) => ratio('postgresCommandsPerSecond', `${peer}CommandsPerSecond`);
const worstOf = (prefix: string) => (figure: Figure) =>
  Math.max(...['Contests', 'TwinDice', 'ActionMatrix'].map((system) => figure(prefix + system)));

/** The benchmarks that time a move at another table while a feature runs. */
const STALLING = ['aged', 'copies', 'features', 'sections', 'adventures', 'posts'];

function worstStall(_: Figure, all: Figures): number {
  const stalls = Object.entries(all).filter(([key]) => key.endsWith('StallMs'));
  const isWhole = STALLING.every((name) => stalls.some(([key]) => key.startsWith(name)));
  return isWhole ? Math.max(...stalls.map(([, ms]) => ms)) : NaN;
}

/** The headline figures, each with what it must be and what we aim for. */
export const TARGETS = {
  throughputVsBoardgamePostgres: atLeast(19, 25, peakOver('boardgamePostgres')),
  throughputVsBoardgameMemory: atLeast(4.4, 6, peakOver('boardgameMemory')),
  throughputVsColyseusDefault: atLeast(1.6, 2, peakOver('colyseusDefault')),
  throughputVsBareSocket: atLeast(0.58, 0.75, peakOver('bareSocket')),
  throughputWorstSystem: atLeast(
    0.8,
    1,
    (figure) => 1 / Math.max(1, peakOver('twinDice')(figure), peakOver('actionMatrix')(figure)),
  ),
  throughputSqliteVsPostgres: atLeast(0.85, 1, (figure) => 1 / peakOver('sqlite')(figure)),
  latencyVsColyseusSlowDisk: atLeast(6, 10, ratio('colyseusDefaultP50Ms', 'postgresSlowDiskP50Ms')),
  capacityTables: atLeast(3000, 5000, 'capacityTables'),
  bytesVsBoardgame: atLeast(
    14,
    20,
    ratio('boardgameMemoryBytesPerCommandPerClient', 'postgresBytesPerCommandPerClient'),
  ),
  memoryPerConnectionVsBest: atMost(
    1.15,
    1,
    (figure) =>
      figure('memoryRiposteRssKb') /
      Math.min(figure('memoryBoardgameRssKb'), figure('memoryColyseusRssKb')),
  ),
  agedCommandCost: atMost(1.2, 1, ratio('agedOldCommandMs', 'agedNewCommandMs')),
  agedJoinTime: atMost(1.5, 1, ratio('agedOldJoinMs', 'agedYoungJoinMs')),
  fullSnapshotRatio: atMost(
    3,
    1.2,
    ratio('sectionsFullSnapshotBytes', 'sectionsEmptySnapshotBytes'),
  ),
  worstStallMs: atMost(100, 20, worstStall),
  forecastOnOneCoreMs: atMost(1000, 300, worstOf('forecastOneCoreMs')),

  playerJsKb: atMost(130, 90, worstOf('browserScriptsKb')),
  joinInteractiveMs: atMost(1000, 600, 'browserJoinMs'),
  returnToPromptMs: atMost(1000, 500, 'stageReturnMs'),
  tapFeedbackMs: atMost(50, 17, 'stageFeedbackMs'),
  tapToScreensP95Ms: atMost(50, 34, 'stageTapP95Ms'),
  stageFrameP95Ms: atMost(20, 17, 'stageRevealFrameP95Ms'),
  reconnectMs: atMost(250, 50, 'browserReconnectMs'),

  passTapsPerPlayerRound: atMost(1.2, 0.5, 'pacePassTapsPerPlayerRound'),
  narratorTapsPerRound: atMost(10, 6, 'paceNarratorTapsPerRound'),
  postVisitsPerPlayerRound: atMost(1.5, 1, 'pacePostVisitsPerPlayerRound'),
  fightRoundsMedian: atMost(5, 4, 'paceFightRoundsMedian'),
  fightsEndedStanding: atLeast(0.8, 0.95, 'paceFightsEndedStanding'),
  stalemateShareWorst: atMost(0.01, 0, 'paceStalemateShareWorst'),
  cunningWorstWinShare: atLeast(0.5, 0.6, 'paceCunningWorstWinShare'),
};
