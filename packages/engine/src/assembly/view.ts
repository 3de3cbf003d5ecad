// Puts a system's own view together with the campaign, the cast, the roster and the ledger.
import { copyWith, kernelStory } from '#kernel';
import type {
  ByType,
  CastMember,
  CharacterId,
  Handlers,
  SetupChanged,
  Shapes,
  SharedEvent,
  SharedPlay,
  SystemView,
  View,
  Worded,
  Wording,
} from '#kernel';
import { isOnAutopilot } from '../autopilot/state.ts';
import { evolveAutopilot, pilotsLine } from '../autopilot/view.ts';
import {
  belongingsStory,
  evolveBelongings,
  evolveStashes,
  keepingStashes,
} from '../belongings/view.ts';
import { evolveDocuments, noDocuments } from '../campaign/documents.ts';
import { evolveCampaign } from '../campaign/evolve.ts';
import { faceOf } from '../campaign/faces/face.ts';
import { campaignStory } from '../campaign/story.ts';
import { evolveCast } from '../cast/evolve.ts';
import type { CastView } from '../cast/rules.ts';
import { characterIn, type Removed } from '../cast/state.ts';
import { castStory } from '../cast/story.ts';
import { evolveFight } from '../fight/evolve.ts';
import type { FightView, Roster } from '../fight/state.ts';
import { fightStory } from '../fight/story.ts';
import { closeLedger, evolveLedger } from '../ledger/evolve.ts';
import type { LedgerView } from '../ledger/rules.ts';
import type { LedgerEntry, Result } from '../ledger/state.ts';
import { ledgerStory } from '../ledger/story.ts';
import { evolveAbsence, evolveInstructions, ordersStory, type OrdersView } from '../orders/view.ts';
import { evolveKept, keptStory } from '../upgrades/kept-view.ts';

/** Play with a system's own characters, fight and results. */
export interface PlayWith<
  Character extends CastMember,
  Fight extends Roster = Roster,
  Own extends Result = Result,
> extends SharedPlay {
  characters: Record<CharacterId, Character>;
  removed: Removed<Character>[];
  fight: Fight | null;
  ledger: LedgerEntry<Own>[];
}

export interface ViewDefinition<S extends Shapes>
  extends
    Partial<CastView<S>>,
    FightView<S>,
    LedgerView<S>,
    OrdersView,
    Partial<
      Pick<
        SystemView<S>,
        'questions' | 'vocabulary' | 'describeThrow' | 'chanceOfThrow' | 'emptySecret'
      >
    > {
  /**
   * Each assigns to fields of `play` and `play.fight`, and replaces whatever lies deeper. A handler for
   * one of the shared events runs after the shared one.
   */
  evolve: ByType<S['event'], [play: S['play']], void> &
    Partial<ByType<SharedEvent<S>, [play: S['play']], void>>;
  /** Each returns the next secret and edits nothing. */
  evolveSecret?: ByType<S['secretEvent'], [secret: S['secret']], S['secret']>;
  /** A line depends only on its event and the setup, so events carry the names that they show. */
  story?: Wording<S['event'] | S['secretEvent'] | SharedEvent<S>, S['setup']>;
}

function draft(play: SharedPlay): SharedPlay {
  const copy = copyWith(play);
  copy.fight &&= copyWith(copy.fight);
  return copy;
}

type PlayHandlers = Handlers<[SharedPlay], void>;

function inTurn(shared: object, own: object): PlayHandlers {
  const all = { ...shared } as PlayHandlers;
  for (const [type, next] of Object.entries(own as PlayHandlers)) {
    const first = all[type];
    all[type] =
      first && next ? (play, event) => void [first(play, event), next(play, event)] : next;
  }
  return all;
}

const wholeDocuments = Object.entries({ ...evolveDocuments, ...evolveInstructions }).map(
  ([type, evolve]) => [
    type,
    (documents = noDocuments, event: never) => ({ ...documents, ...evolve(documents, event) }),
  ],
);

const defaults = {
  isOut: () => false,
  sheetOf({ play }, character) {
    const { id, ...sheet } = characterIn(play, character);
    return sheet;
  },
  questions: () => [],
  describeThrow: () => 'A roll',
  emptySecret: () => ({}),
  evolveSecret: {},
} satisfies Partial<SystemView>;

export function defineView<S extends Shapes>(definition: ViewDefinition<S>): SystemView<S> {
  const own = { ...defaults, ...(definition as unknown as ViewDefinition<Shapes>) };
  const shared = {
    ...evolveCast,
    ...evolveFight(own),
    ...evolveLedger,
    ...evolveKept,
    ...evolveBelongings,
    ...evolveAutopilot,
    sceneStarted: closeLedger,
  };
  const ownSecrets = Object.entries(own.evolveSecret).map(([type, evolve]) => [
    type,
    keepingStashes(evolve as never),
  ]);
  return {
    ...own,
    sheetOf(view: View, id: CharacterId) {
      const face = faceOf(view.campaign, characterIn(view.play, id));
      return { ...own.sheetOf(view, id), ...(face && { face }) };
    },
    vocabulary: (setup: Worded) => [
      ...(own.vocabulary?.(setup) ?? []),
      ...Object.entries(setup.words ?? {}).flat(),
    ],
    draft,
    hasOwnDice: ({ role }: CastMember) => role === 'player',
    isOnAutopilot,
    evolve: inTurn(shared, own.evolve),
    evolveSecret: { ...evolveStashes, ...Object.fromEntries(ownSecrets) },
    evolveCampaign: { ...evolveCampaign, ...evolveAbsence },
    evolveDocuments: Object.fromEntries(wholeDocuments),
    story: {
      ...kernelStory,
      ...campaignStory,
      ...castStory(own),
      ...fightStory,
      ...ledgerStory(own),
      ...keptStory,
      ...belongingsStory,
      ...ordersStory(own),
      ...own.story,
      setupChanged: (event: SetupChanged<object>, setup: Worded) =>
        'pilots' in event.changes ? pilotsLine(event) : own.story?.setupChanged?.(event, setup),
    },
  } as unknown as SystemView<S>;
}
