type Figure = (key: string) => number;

const leaner = (figure: Figure) =>
  Math.min(figure('memoryBoardgameRssKb'), figure('memoryColyseusRssKb'));

/** The headline figures, from the raw ones. One whose parts were not measured comes out as NaN. */
export const TARGETS: Record<string, (figure: Figure) => number> = {
  throughputVsBoardgamePostgres: (figure) =>
    figure('postgresCommandsPerSecond') / figure('boardgamePostgresCommandsPerSecond'),
  throughputVsBoardgameMemory: (figure) =>
    figure('postgresCommandsPerSecond') / figure('boardgameMemoryCommandsPerSecond'),
  throughputVsColyseusImmediate: (figure) =>
    figure('postgresCommandsPerSecond') / figure('colyseusImmediateCommandsPerSecond'),
  latencyVsColyseusDefault: (figure) => figure('colyseusDefaultP50Ms') / figure('postgresP50Ms'),
  bytesVsBoardgame: (figure) =>
    figure('boardgameMemoryBytesPerCommandPerClient') / figure('postgresBytesPerCommandPerClient'),
  bytesVsBoardgameDeltaState: (figure) =>
    figure('boardgameDeltaBytesPerCommandPerClient') / figure('postgresBytesPerCommandPerClient'),
  memoryPerConnectionVsBest: (figure) => figure('memoryRiposteRssKb') / leaner(figure),
  agedCommandCost: (figure) => figure('agedOldCommandMs') / figure('agedNewCommandMs'),
  agedJoinTime: (figure) => figure('agedOldJoinMs') / figure('agedYoungJoinMs'),
  fullSnapshotRatio: (figure) =>
    figure('sectionsFullSnapshotBytes') / figure('sectionsEmptySnapshotBytes'),
  playerJsKb: (figure) =>
    Math.max(
      ...['Contests', 'TwinDice', 'ActionMatrix'].map((system) =>
        figure(`browserScriptsKb${system}`),
      ),
    ),
  joinInteractiveMs: (figure) => figure('browserJoinMs'),
  returnToPromptMs: (figure) => figure('stageReturnMs'),
  tapFeedbackMs: (figure) => figure('stageFeedbackMs'),
  tapToScreensP95Ms: (figure) => figure('stageTapP95Ms'),
  stageFrameP95Ms: (figure) => figure('stageRevealFrameP95Ms'),
  reconnectMs: (figure) => figure('browserReconnectMs'),
  passTapsPerPlayerRound: (figure) => figure('pacePassTapsPerPlayerRound'),
  narratorTapsPerRound: (figure) => figure('paceNarratorTapsPerRound'),
  postVisitsPerPlayerRound: (figure) => figure('pacePostVisitsPerPlayerRound'),
  fightRoundsMedian: (figure) => figure('paceFightRoundsMedian'),
  fightsEndedStanding: (figure) => figure('paceFightsEndedStanding'),
  stalemateShareWorst: (figure) => figure('paceStalemateShareWorst'),
  cunningWorstWinShare: (figure) => figure('paceCunningWorstWinShare'),
};
