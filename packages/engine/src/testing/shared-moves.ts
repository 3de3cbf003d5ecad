import { documentsOf } from '../campaign/documents.ts';
import type { SeededRandom } from '../dice/seeded-random.ts';
import { idsOf } from '../kernel/lists.ts';
import type { RollQuestion, SeatId, Shapes, View } from '../kernel/state.ts';
import type { System, SystemView } from '../kernel/system.ts';
import { settingFor, SHIPPED } from '../setting/shipped.ts';
import { SETTING_IDS } from '../setting/state.ts';
import { belongingsMove } from './belongings-moves.ts';
import { NARRATOR, type AnyCommand } from './game.ts';
import { ordersMove } from './orders-moves.ts';
import { peopleMove } from './people-moves.ts';

export type Sent = [actor: SeatId | null, command: AnyCommand];

export function answerRoll(view: View, { dice }: RollQuestion, chance: SeededRandom): AnyCommand {
  return view.campaign.realDice && chance.oneIn(2)
    ? { type: 'enterFaces', faces: chance.roll(dice) }
    : { type: 'throwDice' };
}

function ownSetting(system: object): Sent {
  const setting = { ...settingFor((system as System).id, SHIPPED.fantasy), name: 'Ours' };
  return [null, { type: 'keepSetting', seat: NARRATOR, yaml: 'name: Ours\n', setting }];
}

function rareAside<S extends Shapes>(
  system: SystemView<S>,
  view: View<S>,
  seat: SeatId,
  character: string,
  chance: SeededRandom,
): Sent {
  const { campaign } = view;
  const last = (list: { id: string }[]) => list.at(-1)?.id ?? 'a0';
  const to = chance.oneIn(2) ? { to: [chance.pick(Object.keys(campaign.seats))] } : {};
  const sheets = character in view.play.characters ? [system.sheetOf(view, character)] : [];
  const [sealed] = documentsOf(view, seat).sealed;
  const reserve = documentsOf(view, 'narrator').reserves.at(-1)?.id;
  return chance.pick<Sent>([
    [seat, { type: 'rollNotation', notation: '2d6!', ...to }],
    [
      seat,
      chance.oneIn(2)
        ? { type: 'renameSeat', name: 'Pip' }
        : { type: 'addNote', title: 'Mine', text: '' },
    ],
    [
      NARRATOR,
      campaign.handouts.length
        ? { type: 'withdrawHandout', handout: last(campaign.handouts) }
        : { type: 'giveHandout', title: 'A map', ...to },
    ],
    [
      NARRATOR,
      campaign.progress.length
        ? { type: 'removeProgress', progress: last(campaign.progress) }
        : { type: 'startProgress', title: 'Dawn', segments: 4 },
    ],
    [
      NARRATOR,
      campaign.topics.length
        ? { type: 'removeTopic', topic: last(campaign.topics) }
        : { type: 'addTopic', text: 'Spiders', treatment: 'leaveOut' },
    ],
    [
      NARRATOR,
      chance.oneIn(2)
        ? chance.pick([
            { type: 'renameCampaign', name: 'Salt' },
            { type: 'setLook', look: 'space' },
            { type: 'chooseSetting', setting: chance.pick(SETTING_IDS) },
          ])
        : { type: 'setDoor', spectators: true },
    ],
    [
      NARRATOR,
      reserve
        ? { type: 'revealReserve', reserve }
        : { type: 'holdInReserve', adding: { type: 'bringInSheets', sheets } },
    ],
    [
      NARRATOR,
      campaign.spotlight
        ? { type: 'clearSpotlight', shown: campaign.spotlight.id }
        : chance.pick([
            { type: 'showPerson', character },
            { type: 'showPerson', name: 'The abbess', text: 'She does not blink.' },
            { type: 'showHandout', handout: last(campaign.handouts) },
          ]),
    ],
    [
      seat,
      sealed ? { type: 'openNotes', notes: [sealed.seq] } : { type: 'say', text: 'Psst.', ...to },
    ],
    chance.oneIn(3)
      ? ownSetting(system)
      : [null, { type: 'reopenCopy', seat: NARRATOR, name: campaign.name }],
  ]);
}

const PIECES = [
  { kind: 'character', name: 'Thug', side: 'foe', count: 2, rank: 'minion', secret: 'Afraid.' },
  { kind: 'handout', title: 'A letter', text: 'Come alone.' },
  { kind: 'clock', title: 'The tide', segments: 4 },
  { kind: 'table', title: 'Weather', die: 'd4', rows: [{ from: 1, to: 4, text: 'Rain' }] },
];
const USES = { handout: 'givePiece', clock: 'startPiece', table: 'rollPiece' };

function prepMove(view: View, chance: SeededRandom): AnyCommand {
  const { scenes } = documentsOf(view, 'narrator');
  const { id: scene, pieces = [] } = scenes[0] ?? {};
  if (scenes.length < 2) return { type: 'prepareScene', title: 'The crypt', notes: 'It floods.' };
  if (chance.oneIn(4)) return { type: chance.pick(['moveScene', 'showScene']), scene };
  const piece = pieces.at(-1);
  if (!piece || chance.oneIn(3)) return { type: 'addPiece', scene, piece: chance.pick(PIECES) };
  if (piece.kind === 'character') return { type: 'bringInPeople', scene, pieces: [piece.id] };
  return { type: USES[piece.kind as keyof typeof USES], scene, piece: piece.id };
}

/** Seats are merged only at a crowded table, so that there are always players left. */
function arrival({ campaign: { seats }, seq }: View, seat: SeatId, claims: boolean): Sent {
  const ids = Object.keys(seats);
  if (ids.length > (claims ? 6 : 4))
    return [null, { type: 'mergeSeats', from: ids.at(-1), to: seat }];
  return [
    null,
    { type: 'takeSeat', seat: `s${seq}-new`, name: 'Wren', ...(claims && { claims: seat }) },
  ];
}

function slipOfTheFinger<S extends Shapes>(
  system: SystemView<S>,
  { play }: View<S>,
  chance: SeededRandom,
): Sent {
  const slips = play.ledger.flatMap((entry) =>
    (system.throwsIn?.(entry) ?? []).flatMap(({ dice, entered }, index) =>
      entered ? { result: entry.id, index, dice } : [],
    ),
  );
  const { dice = [], ...slip } = slips.at(-chance.between(1, 2)) ?? {};
  return [NARRATOR, { type: 'correctFaces', ...slip, faces: chance.roll(dice) }];
}

function onStage({ campaign }: View, character: string, chance: SeededRandom): Sent {
  const zones = ['The quay', chance.pick(['The mast', 'The hold'])];
  const characters = [character];
  const player = campaign.players[character] ?? NARRATOR;
  return chance.pick<Sent>([
    [NARRATOR, { type: 'startScene', title: 'The docks', place: 'harbour-night', zones }],
    [NARRATOR, { type: 'endScene' }],
    [NARRATOR, { type: 'editScene', scene: campaign.scene?.id, zones }],
    [NARRATOR, { type: 'setPresent', characters, present: chance.oneIn(2) }],
    [player, { type: 'moveCharacters', characters, zone: chance.pick(zones) }],
  ]);
}

/** Something that could happen at any table at any moment. It may be refused. */
export function sharedAside<S extends Shapes>(
  system: SystemView<S>,
  view: View<S>,
  prompt: string,
  chance: SeededRandom,
): Sent {
  const { campaign, clock, undoable } = view;
  const seat = chance.pick(Object.keys(campaign.seats));
  const character = chance.pick([...Object.keys(view.play.characters), 'c0']);
  const entry = campaign.journal.at(-1) ?? { id: 'j0' };
  const claimant = Object.values(campaign.seats).find(({ claims }) => claims)?.id ?? seat;
  const [asker] = campaign.asking;
  // These take several steps to come about, which chance alone would seldom string together.
  if (asker && chance.oneIn(3))
    return [NARRATOR, { type: 'answerReturn', seat: asker.id, accept: chance.oneIn(2) }];
  if (campaign.removed.length && chance.oneIn(20))
    return [null, { type: 'askToReturn', seat: campaign.removed.at(-1)?.id, name: 'Pip' }];
  const undo: Sent = [NARRATOR, { type: 'undo', step: undoable.at(-1) ?? 0 }];
  return chance.pick<Sent>([
    undo,
    undo,
    undo,
    [
      NARRATOR,
      {
        type: 'voidResult',
        result: chance.pick([...idsOf(view.play.ledger.slice(-20)), 'r0']),
      },
    ],
    [NARRATOR, { type: 'rereadResult', result: view.play.ledger.findLast((one) => one.void)?.id }],
    slipOfTheFinger(system, view, chance),
    [NARRATOR, { type: 'restoreCharacter', character: view.play.removed.at(-1)?.id }],
    [seat, { type: 'say', text: 'Hold on.' }],
    [seat, { type: 'pause' }],
    [seat, { type: 'chooseFace', characters: [character], face: { emblem: 'owl', colour: 'sky' } }],
    rareAside(system, view, seat, character, chance),
    [NARRATOR, prepMove(view, chance)],
    ordersMove(system as unknown as System, view, character, chance),
    belongingsMove(view, character, chance),
    belongingsMove(view, character, chance),
    [NARRATOR, peopleMove(system, view, chance)],
    rareAside(system, view, seat, character, chance),
    rareAside(system, view, seat, character, chance),
    [NARRATOR, { type: 'resume' }],
    [NARRATOR, { type: 'resume' }],
    [NARRATOR, { type: 'setRealDice', on: chance.oneIn(3) }],
    [NARRATOR, { type: 'handCharacter', character, seat }],
    [NARRATOR, chance.oneIn(4) ? { type: 'removeSeat', seat } : { type: 'callOffRoll', prompt }],
    arrival(view, seat, chance.oneIn(2)),
    [NARRATOR, { type: 'answerSeatClaim', seat: claimant, accept: !chance.oneIn(3) }],
    onStage(view, character, chance),
    onStage(view, character, chance),
    [NARRATOR, { type: campaign.inSession ? 'endSession' : 'startSession' }],
    [NARRATOR, { type: 'removeSession', from: campaign.sessions.at(-2)?.from ?? 0 }],
    [
      NARRATOR,
      {
        type: 'writeRecap',
        from: campaign.sessions.at(-1)?.from ?? 0,
        ...(chance.oneIn(2) && { text: 'It rained.' }),
      },
    ],
    [seat, { type: 'addEntry', title: 'The lighthouse is dark' }],
    [
      seat,
      chance.oneIn(2)
        ? { type: 'removeEntry', entry: entry.id }
        : { type: 'editEntry', entry: entry.id, title: 'It is lit' },
    ],
    [NARRATOR, { type: 'holdClock', key: clock?.key ?? '', held: !clock?.held }],
    [null, { type: chance.oneIn(4) ? 'restartClock' : 'timeUp', key: clock?.key ?? '' }],
  ]);
}
