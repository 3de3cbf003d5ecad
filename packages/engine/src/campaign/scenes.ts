import * as z from 'zod';
import {
  checkSeen,
  commandsFor,
  differences,
  id,
  itemOf,
  LIMITS,
  line,
  optionalPassage,
  refuse,
  seen,
} from '#kernel';
import type { Shapes, Table } from '#kernel';
import { gatherPlace } from './people/gathering.ts';
import { pictureId } from './pictures.ts';
import { keepScene, preparedScenes, sceneNotes } from './prepared.ts';
import type { Scene } from './state.ts';
import { companionsOf, followZones, place, zoneNames } from './zones.ts';

function endScene(table: Table): void {
  const { id, title } = table.campaign.scene ?? refuse('No scene is running.', 'expired');
  const companions = companionsOf(table);
  table.announce({ type: 'sceneEnded', scene: id, title });
  place(table, companions, '');
}

const { command } = commandsFor<Shapes>();
const sceneText = optionalPassage("The scene's text");
const placeName = z.string().regex(/^[a-z][a-z\d-]{0,39}$/, 'That is not the name of a place.');
export const sceneFields = {
  title: line("The scene's title", LIMITS.title),
  text: sceneText.default(''),
  picture: pictureId.optional(),
  place: placeName.optional(),
  zones: zoneNames.optional(),
};
const notes = sceneNotes.optional();

function startScene(table: Table, scene: Omit<Scene, 'id'>): void {
  if (table.campaign.scene) endScene(table);
  const companions = companionsOf(table);
  const started = { ...scene, id: table.newId('n') };
  table.announce({ type: 'sceneStarted', scene: started });
  place(table, companions, '');
  gatherPlace(table, started);
}

/** The story hears only of new words or a new picture. */
function changeScene(table: Table, was: Scene, scene: Scene): void {
  const isNews = (['text', 'picture'] as const).some((it) => scene[it] && scene[it] !== was[it]);
  table.announce({ type: 'sceneChanged', scene, ...(!isNews && { untold: true }) });
  followZones(table, was.zones, scene.zones);
  gatherPlace(table, scene);
}

function edited<Of extends Scene>(scene: Of, edits: object): Of {
  const fields = Object.entries({ ...scene, ...differences(scene, edits) });
  return Object.fromEntries(fields.filter(([, value]) => value !== null)) as Of;
}

export const sceneCommands = {
  startScene: command('narrator', sceneFields, startScene),

  prepareScene: command('narrator', { ...sceneFields, notes }, (table, fields) =>
    keepScene(table, { id: table.newId('n'), ...fields }),
  ),

  /** For the running scene or a prepared one. `null` takes away its picture, place or zones. */
  editScene: command(
    'narrator',
    {
      scene: id,
      title: sceneFields.title.optional(),
      text: sceneText.optional(),
      picture: pictureId.nullish(),
      place: placeName.nullish(),
      zones: zoneNames.nullish(),
      notes,
      seen,
    },
    (table, { scene, seen, ...edits }) => {
      const running = table.campaign.scene;
      if (running?.id === scene) {
        if (edits.notes !== undefined) refuse('Only a prepared scene has notes.', 'malformed');
        checkSeen(running, seen);
        return changeScene(table, running, edited(running, edits));
      }
      const current = itemOf(preparedScenes(table), scene, 'scene');
      checkSeen(current, seen);
      keepScene(table, edited(current, edits));
    },
  ),

  discardScene: command('narrator', { scene: id }, (table, { scene }) => {
    table.confide('narrator', {
      type: 'preparedSceneRemoved',
      scene: itemOf(preparedScenes(table), scene, 'scene').id,
    });
  }),

  endScene: command('narrator', {}, endScene),

  startSession: command('narrator', {}, (table) => {
    if (table.campaign.inSession) refuse('A session is already running.', 'expired');
    if (table.campaign.sessions.length >= LIMITS.sessions)
      refuse(`A campaign holds ${LIMITS.sessions} sessions.`, 'limit');
    table.announce({
      type: 'sessionStarted',
      number: table.campaign.sessions.length + 1,
      session: { from: table.state.seq + 1, at: table.context.now },
    });
  }),

  endSession: command('narrator', {}, (table) => {
    if (!table.campaign.inSession) refuse('No session is running.', 'expired');
    table.announce({
      type: 'sessionEnded',
      number: table.campaign.sessions.length,
      to: table.state.seq + 1,
    });
  }),

  /** For one that was started by mistake. Its first commit names it, since the numbers move up. */
  removeSession: command('narrator', { from: z.number() }, (table, { from }) => {
    const number = table.campaign.sessions.findIndex((session) => session.from === from) + 1;
    if (!number) refuse('That session has been removed already.', 'expired');
    table.announce({ type: 'sessionRemoved', number });
  }),
};
