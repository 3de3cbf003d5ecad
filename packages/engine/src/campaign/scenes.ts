import {
  checkLetters,
  checkRoom,
  commandsFor,
  id,
  itemOf,
  LIMITS,
  line,
  optionalPassage,
  refuse,
} from '#kernel';
import type { Shapes, Table } from '#kernel';
import { documentsOf } from './documents.ts';
import { pictureId } from './pictures.ts';
import type { Scene } from './state.ts';

function endScene(table: Table): void {
  const { id, title } = table.campaign.scene ?? refuse('No scene is running.', 'expired');
  table.announce({ type: 'sceneEnded', scene: id, title });
}

const { command } = commandsFor<Shapes>();
const sceneFields = {
  title: line("The scene's title", LIMITS.title),
  text: optionalPassage("The scene's text").default(''),
  picture: pictureId.optional(),
};
const preparedScenes = (table: Table) => documentsOf(table.state, 'narrator').scenes;

function startScene(table: Table, scene: Omit<Scene, 'id'>): void {
  if (table.campaign.scene) endScene(table);
  table.announce({ type: 'sceneStarted', scene: { ...scene, id: table.newId('n') } });
}

export const sceneCommands = {
  startScene: command('narrator', sceneFields, startScene),

  prepareScene: command(
    'narrator',
    { scene: id.optional(), ...sceneFields },
    (table, { scene, ...fields }) => {
      if (scene) itemOf(preparedScenes(table), scene, 'scene');
      else checkRoom(preparedScenes(table), LIMITS.preparedScenes, 'prepared scenes');
      const prepared = { id: scene ?? table.newId('n'), ...fields };
      checkLetters(preparedScenes(table), prepared, 'prepared scenes');
      table.confide('narrator', { type: 'scenePrepared', scene: prepared });
    },
  ),

  showScene: command('narrator', { scene: id }, (table, { scene }) =>
    startScene(table, itemOf(preparedScenes(table), scene, 'scene')),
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
};
