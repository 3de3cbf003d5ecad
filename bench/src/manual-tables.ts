// What the manual's tables hold. Each gives its heading and then its rows.
import { TARGETS, type Figures } from './targets.ts';

type Table = (figures: Figures) => string[][];

function shown(value?: number): string {
  if (value === undefined) return '';
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

/** Each row is a label, then the keys of its figures. */
const plain =
  (head: string[], rows: string[][]): Table =>
  (figures) => [
    head,
    ...rows.map(([label = '', ...keys]) => [label, ...keys.map((key) => shown(figures[key]))]),
  ];

const targets: Table = (figures) => [
  ['Figure', 'Measured', 'Must be', 'Aim'],
  ...Object.entries(TARGETS).map(
    ([
      key,
      {
        must: [bound, limit],
        aim,
      },
    ]) => {
      const value = figures[key] ?? NaN;
      const isMet = bound === 'least' ? value >= limit : value <= limit;
      const must = `${shown(limit)} or ${bound === 'least' ? 'more' : 'less'}`;
      return [`\`${key}\``, shown(value), isMet ? must : `${must}: **missed**`, shown(aim)];
    },
  ),
];

const SERVERS = [
  ['postgres', 'Riposte, Postgres', 'Yes', 'Riposte'],
  ['twinDice', 'The same, playing Twin Dice', 'Yes'],
  ['actionMatrix', 'The same, playing Action Matrix', 'Yes'],
  ['postgresSlowDisk', 'Riposte, Postgres with `commit_delay=2000`', 'Yes'],
  ['sqlite', 'Riposte, SQLite', 'Yes'],
  [
    'boardgamePostgres',
    'boardgame.io 0.50 with bgio-postgres (latency at 100/s)',
    'No, afterwards',
  ],
  ['boardgameMemory', 'boardgame.io in memory', 'Never', 'Boardgame'],
  ['boardgameDelta', 'The same with `deltaState` (latency at 100/s)', 'Never'],
  ['colyseusDefault', 'Colyseus 0.17 as shipped', 'Never', 'Colyseus'],
  ['colyseusImmediate', 'Colyseus patching at once', 'Never'],
  ['bareSocket', 'Bare socket.io', 'Never', 'BareSocket'],
] as const;

const peers: Table = (figures) => [
  [
    'Server',
    'Stores first',
    'Peak commands/s',
    'p50 ms',
    'p99 ms',
    'Bytes per command and client',
    'kB per connection',
  ],
  ...SERVERS.map(([name, label, stores, memory]) => [
    label,
    stores,
    ...['CommandsPerSecond', 'P50Ms', 'P99Ms', 'BytesPerCommandPerClient'].map((key) =>
      shown(figures[name + key]),
    ),
    shown(figures[`memory${memory}RssKb`]),
  ]),
];

const capacity: Table = (figures) =>
  plain(
    ['Tables', 'p50 ms', 'p99 ms', 'Worst ms', 'Share of the core'],
    Object.keys(figures)
      .flatMap((key) => /^capacityAt(\d+)Busy$/.exec(key)?.[1] ?? [])
      .map((count) => [
        shown(Number(count)),
        ...['P50Ms', 'P99Ms', 'WorstMs', 'Busy'].map((key) => `capacityAt${count}${key}`),
      ]),
  )(figures);

const processes = plain(
  [
    'Processes',
    'Share of the core for the first',
    'Signals a second from each',
    'p50 ms',
    'p99 ms',
  ],
  Object.entries({ Alone: 'One', Together: 'Four' }).map(([name, label]) => [
    label,
    ...['FirstBusy', 'SignalsPerSecondEach', 'P50Ms', 'P99Ms'].map(
      (key) => `processes${name}${key}`,
    ),
  ]),
);

const atTwoSizes = (label: string, benchmark: string, feature: string) => [
  label,
  `${benchmark}Usual${feature}Ms`,
  `${benchmark}Long${feature}Ms`,
  `${benchmark}Long${feature}StallMs`,
];

const campaigns = plain(
  ['On a whole campaign', '10,000 commits', '100,000 commits', 'Stall at 100,000'],
  [
    atTwoSizes('Undo', 'aged', 'Undo'),
    atTwoSizes('A page of history', 'aged', 'History'),
    atTwoSizes('First search', 'aged', 'FirstSearch'),
    atTwoSizes('Later search', 'aged', 'Search'),
    atTwoSizes('Search straight after an import', 'aged', 'UnindexedSearch'),
    atTwoSizes('Recap of one session that long', 'aged', 'Recap'),
    atTwoSizes('Story as Markdown', 'aged', 'Markdown'),
    atTwoSizes('Export', 'aged', 'Export'),
    atTwoSizes('Import', 'aged', 'Import'),
    atTwoSizes('Duplicate', 'aged', 'Duplicate'),
    atTwoSizes('`riposte backup`', 'copies', 'Backup'),
    atTwoSizes('`riposte restore`, into SQLite', 'copies', 'Restore'),
    atTwoSizes('`riposte verify`', 'copies', 'Verify'),
  ],
);

const features = plain(
  ['Feature', 'Usual', 'Large', 'Stall at large'],
  [
    ['A command with 8 or 40 characters', 'featuresCommandMsOf8', 'featuresCommandMsOf40'],
    [
      'The dashboard with 20 or 200 campaigns',
      'featuresDashboardMsOf20',
      'featuresDashboardMsOf200',
    ],
    ['Odds for 2 or 20 d20s', 'featuresOddsMsOf2', 'featuresOddsMsOf20'],
    [
      'A picture of 1.2 or 12 megapixels',
      'featuresPictureSmallMs',
      'featuresPictureLargeMs',
      'featuresPictureLargeStallMs',
    ],
    [
      'Previewing 10 notes, or 500 and 100 HD pictures',
      'adventuresSmallPreviewMs',
      'adventuresLargePreviewMs',
      'adventuresLargePreviewStallMs',
    ],
    [
      'Importing the same',
      'adventuresSmallImportMs',
      'adventuresLargeImportMs',
      'adventuresLargeImportStallMs',
    ],
    [
      'Sitting down, with 50 or 1,000 long texts in each list',
      'sectionsUsualSitMs',
      'sectionsFullSitMs',
    ],
    [
      'Opening that journal',
      'sectionsUsualJournalMs',
      'sectionsFullJournalMs',
      'sectionsFullJournalStallMs',
    ],
    ['Writing all those texts', '', '', 'sectionsFullWritingStallMs'],
    [
      'A message over WebSocket or polling',
      'sectionsMessageMsWebsocket',
      'sectionsMessageMsPolling',
    ],
    ['Starting the server, empty or with 10,000 tables by post', 'featuresStartMs', 'postsStartMs'],
    ['Joining a table', 'featuresJoinMs'],
    ['Catching up at one of those 10,000', '', 'postsCatchUpMs'],
    ['Meeting 1,000 of their deadlines at once', '', 'postsDeadlinesMs', 'postsDeadlinesStallMs'],
  ],
);

const screen = plain(
  ['On the screen', 'Median ms', '95th percentile'],
  [
    ['A bid until its reveal', 'stageTapP50Ms', 'stageTapP95Ms'],
    ['A chat message', 'browserChatP50Ms', 'browserChatP95Ms'],
    ['A lifted finger until its button is busy, slowed', 'stageBusyMs'],
    ['A frame of a reveal, slowed', 'stageRevealFrameP50Ms', 'stageRevealFrameP95Ms'],
    [
      'A frame of scrolling 10,000 entries at 400 px, slowed',
      'browserScrollFrameP50Ms',
      'browserScrollFrameP95Ms',
    ],
  ],
);

const forecasts = plain(
  ['Forecast', 'Two cores', 'One core'],
  Object.entries({
    Contests: 'Contests',
    TwinDice: 'Twin Dice',
    ActionMatrix: 'Action Matrix',
  }).map(([system, label]) => [label, `forecastMs${system}`, `forecastOneCoreMs${system}`]),
);

const taps = plain(
  ['Taps in a round', 'Measured', 'In the first round', 'With no shortcuts'],
  Object.entries({
    PassTapsPerPlayerRound: 'Those of a player that only say no',
    TapsPerPlayerRound: "All of a player's",
    NarratorTapsPerRound: "The narrator's",
  }).map(([key, label]) => [label, `pace${key}`, `paceFirstRound${key}`, `paceNoShortcuts${key}`]),
);

const visits = plain(
  ['Visits in a round, by post', 'Contests', 'Twin Dice', 'Action Matrix'],
  Object.entries({ Player: "A player's", Narrator: "The narrator's" }).map(([who, label]) => [
    label,
    ...['Contests', 'TwinDice', 'ActionMatrix'].map((system) => `pacePostVisits${system}${who}`),
  ]),
);

export const TABLES = [
  targets,
  peers,
  capacity,
  processes,
  campaigns,
  features,
  screen,
  forecasts,
  taps,
  visits,
];
