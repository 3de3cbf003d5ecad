// Puts a system's own rules together with all that the systems share.
import * as z from 'zod';
import { anySystem, clockCommands, kernelEvents, rollCommands, shape, undoCommands } from '#kernel';
import type {
  CommandOf,
  EventFields,
  Hooks,
  Shapes,
  SharedEvent,
  SharedPlay,
  System,
  SystemView,
  Table,
} from '#kernel';
import { pilotCommand } from '../autopilot/commands.ts';
import { autopilotEvents, storedPilots } from '../autopilot/events.ts';
import { holdAutopilot, releaseAutopilot } from '../autopilot/hold.ts';
import { wholeSheetOf } from '../belongings/carrying.ts';
import { belongingsEvents, storedBelongings } from '../belongings/events.ts';
import { itemSchema } from '../belongings/fields.ts';
import { withBelongings } from '../belongings/files.ts';
import { givingCommands } from '../belongings/giving.ts';
import { milestoneCommands } from '../belongings/milestones.ts';
import { needsNod } from '../belongings/nod.ts';
import type { BelongingsRules } from '../belongings/rules.ts';
import { followSeats, shareStashes, tidyStashes } from '../belongings/stashes.ts';
import { tradingCommands } from '../belongings/trading.ts';
import { itemCommands } from '../belongings/writing.ts';
import { campaignEvents, documentEvents } from '../campaign/events.ts';
import { handoutCommands } from '../campaign/handouts.ts';
import { joiningCommands } from '../campaign/joining.ts';
import { journalCommands } from '../campaign/journal.ts';
import { noteCommands } from '../campaign/notes.ts';
import { followUndo } from '../campaign/people/gathering.ts';
import { progressCommands } from '../campaign/progress.ts';
import { safetyCommands } from '../campaign/safety.ts';
import { sceneCommands } from '../campaign/scenes.ts';
import { seatCommands } from '../campaign/seats.ts';
import { spotlightCommands, yieldSpotlight } from '../campaign/spotlight.ts';
import { emptyCampaign } from '../campaign/state.ts';
import { recapCommands } from '../campaign/chat/recaps.ts';
import { sealedCommands } from '../campaign/chat/sealed.ts';
import { talkCommands } from '../campaign/chat/talk.ts';
import { zoneCommands } from '../campaign/zones.ts';
import { castCommands } from '../cast/adding.ts';
import { editCommand } from '../cast/editing.ts';
import { castEvents } from '../cast/events.ts';
import { faceCommands } from '../cast/faces.ts';
import { reserveCommands } from '../cast/reserves.ts';
import type { CastRules } from '../cast/rules.ts';
import { ROLES } from '../cast/state.ts';
import { fightEvents } from '../fight/events.ts';
import { ledgerCommands, rereadCommand } from '../ledger/commands.ts';
import { ledgerEvents } from '../ledger/events.ts';
import type { ResultRules } from '../ledger/rules.ts';
import { ordersCommands } from '../orders/commands.ts';
import { deadlineAt } from '../orders/deadline.ts';
import { ordersEvents } from '../orders/events.ts';
import type { OrderRules } from '../orders/rules.ts';
import { peopleCommands } from '../people/commands.ts';
import { importCommands } from '../prep/importing.ts';
import { playingCommands } from '../prep/playing.ts';
import { writingCommands } from '../prep/writing.ts';
import { settingCommands } from '../setting/choosing.ts';
import { keptSettingEvent, storedWords } from '../setting/fields.ts';
import type { PartRules, SettingRules } from '../setting/rules.ts';
import type { Setting } from '../setting/state.ts';
import { keptEvents } from '../upgrades/kept.ts';
import { autopilotOf, type Autopilot, type AutopilotRules } from './autopilot.ts';
import type { FightRules, FoeRules } from './forecasting.ts';
import { actorAt, type Practice } from './practice.ts';
import type { TrialRules } from './trials.ts';

/** Raise when the shape of any state changes, so that cached snapshots are rebuilt. */
export const STATE_VERSION = '10';

/** Raise when the story is reworded, so that search indexes are rebuilt. */
const STORY_VERSION = 6;

export const sharedCommands = {
  ...seatCommands,
  ...joiningCommands,
  ...talkCommands,
  ...sealedCommands,
  ...recapCommands,
  ...safetyCommands,
  ...noteCommands,
  ...handoutCommands,
  ...spotlightCommands,
  ...progressCommands,
  ...reserveCommands,
  ...sceneCommands,
  ...writingCommands,
  ...playingCommands,
  ...importCommands,
  ...peopleCommands,
  ...ordersCommands,
  ...settingCommands,
  ...zoneCommands,
  ...journalCommands,
  ...rollCommands,
  ...clockCommands,
  ...undoCommands,
  ...castCommands,
  ...faceCommands,
  ...ledgerCommands,
  ...itemCommands,
  ...givingCommands,
  ...tradingCommands,
  ...milestoneCommands,
  // A system may replace these three with ones that take more fields.
  editCharacters: editCommand({ role: z.enum(ROLES).exclude(['hazard']) }),
  rereadResult: rereadCommand({}),
  setAutopilot: pilotCommand({}),
};

/** The commands that every system has. */
export type SharedCommand = CommandOf<typeof sharedCommands>;

/** What a system stores. Raising `FORMAT` and adding an upgrade is the only way to change it. */
export interface StoredShapes {
  /** Its own events, public and private. */
  events: EventFields;
  /** A character, besides their id, name and role. */
  sheet: z.ZodRawShape;
  result: z.ZodType;
  purpose?: z.ZodType;
  setup?: z.ZodRawShape;
  /** A place in a fight, besides `from`. */
  fighter?: z.ZodRawShape;
  /** How the autopilot plays someone, besides whether it does. */
  pilot?: z.ZodRawShape;
}

export interface OddsRule<Question = unknown> {
  question: z.ZodType<Question>;
  answer(question: Question): Record<string, number>;
}

interface Extras<S extends Shapes> {
  odds?: OddsRule;
  fights?: FightRules<S>;
  foes?(setting: Setting): FoeRules;
  trials?: TrialRules<S>;
  practice?: Practice<S>;
}

declare module '../kernel/system.ts' {
  interface System<S> extends Extras<S> {
    /** Answers the prompts whose seat is `AUTOPILOT`. */
    autopilot?: Autopilot<S>;
    /** The schema of every event that its tables store, by type. */
    eventSchemas(): ReadonlyMap<string, z.ZodType>;
  }
}

export interface SystemDefinition<S extends Shapes>
  extends Hooks<S>, CastRules<S>, BelongingsRules<S>, Extras<S> {
  id: string;
  stored: StoredShapes;
  setup: S['setup'];
  /** The system's own part of play at a new table. */
  play: Omit<S['play'], keyof SharedPlay>;
  commands: System<S>['commands'];
  results: ResultRules<S>;
  autopilot?: AutopilotRules<S>;
  setting?: SettingRules<S>;
  orders?: OrderRules<S>;
}

function schemasOf(
  { events, sheet, result, purpose = z.never(), setup = {}, fighter = {}, pilot }: StoredShapes,
  setting: PartRules | undefined,
  orders: z.ZodType<object> | undefined,
) {
  const cast = castEvents({ ...storedBelongings, ...sheet }, fighter);
  const all: EventFields = {
    ...kernelEvents({ ...setup, words: storedWords, pilots: storedPilots(pilot) }, purpose),
    ...campaignEvents,
    ...documentEvents,
    ...cast,
    ...belongingsEvents(cast.sheetChanged.changes),
    ...fightEvents(fighter),
    ...ledgerEvents(result),
    ...autopilotEvents,
    ...ordersEvents(orders),
    ...keptEvents,
    ...keptSettingEvent(setting),
    ...events,
  };
  return new Map(
    Object.entries(all).map(([type, fields]) => [
      type,
      shape({ type: z.literal(type), ...fields }),
    ]),
  );
}

export function defineSystem<S extends Shapes>(
  view: SystemView<S>,
  { stored, setup, play, autopilot, ...own }: SystemDefinition<S>,
): System<S> {
  let schemas;
  const empty = {
    characters: {},
    removed: [],
    fight: null,
    ledger: [],
    ...play,
  } as unknown as S['play'];
  const system: System<S> = {
    ...view,
    ...own,
    ...(autopilot && { autopilot: autopilotOf(autopilot) }),
    initial: () => ({ campaign: emptyCampaign, setup, play: empty }),
    commands: { ...(sharedCommands as object), ...own.commands },
    actorOf: ({ campaign }, command, sender) => actorAt(own.practice, campaign, command, sender),
    sheets: withBelongings(own.sheets, own.gear),
    sheetOf: (state, character) => wholeSheetOf(view as unknown as SystemView, state, character),
    item: itemSchema(own.gear),
    needsNod,
    undone(table, step) {
      own.undone?.(table, step);
      holdAutopilot(table as unknown as Table);
      followUndo(table as unknown as Table, step);
      shareStashes(table as unknown as Table);
    },
    timer(state, now) {
      const { post } = state.campaign;
      return post
        ? deadlineAt(anySystem(system), state, post, now)
        : (own.timer?.(state, now) ?? null);
    },
    afterRemoval(table) {
      own.afterRemoval?.(table);
      tidyStashes(table as unknown as Table);
    },
    advance(table) {
      own.advance?.(table);
      // The autopilot may be asked less than the narrator was.
      if (releaseAutopilot(table as unknown as Table)) own.advance?.(table);
      yieldSpotlight(table as unknown as Table);
    },
    react(table, event) {
      if (event.type === 'entryWritten' || event.type === 'entryRemoved') table.outlastUndo();
      followSeats(table as unknown as Table, event as SharedEvent);
      own.react?.(table, event);
    },
    eventSchemas: () => (schemas ??= schemasOf(stored, own.setting, own.orders?.standing?.schema)),
  };
  return system;
}

/** It differs whenever the same events would read differently. */
export const storyVersion = <S extends Shapes>({ vocabulary }: System<S>, setup: S['setup']) =>
  JSON.stringify([STORY_VERSION, ...(vocabulary?.(setup) ?? [])]);
