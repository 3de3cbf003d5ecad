// Every encounter that comes with the game, ready to be played on autopilot.
import { readdirSync, readFileSync } from 'node:fs';
import { castOf, known, SETTING_IDS, viewFor, type SettingId, type System } from '@riposte/engine';
import {
  openingFor,
  Simulation,
  stateFromSheets,
  stateFromView,
  withSheets,
} from '@riposte/engine/forecast';
import { simulationOf } from '@riposte/engine/prep';
import { settingFor, SHIPPED } from '@riposte/engine/setting';
import { systems } from '@riposte/engine/systems';
import { CONTESTS, QUICK_PRESSURE } from '@riposte/engine/systems/contests';
import { exampleSheets, Game, NARRATOR } from '@riposte/engine/testing';
import { found } from '../../../apps/server/src/testing/found.ts';

type Named = [name: string, simulation: Simulation];

const EXAMPLES = new URL('../../../examples/', import.meta.url);
const read = (path: string) => readFileSync(new URL(path, EXAMPLES), 'utf8');
const copyOf = ({ system, state }: Game) => stateFromView(system, viewFor(state, NARRATOR));

/** `terms` are those of a contest, in place of a plain fight's. */
export function example(id: string, terms: object = {}): Simulation {
  const system = known(systems.find((one) => one.id === id));
  const start = stateFromSheets(system, exampleSheets(id));
  const opening = openingFor(system, start.play, Object.keys(start.play.characters));
  return new Simulation(system, start, 1, { ...opening, ...terms });
}

/** A table with a setting's first four ready-made characters. */
function partyIn(system: System, setting: SettingId) {
  const game = new Game(system, ['Wren', 'Bram', 'Ilse', 'Tam']);
  if (setting !== 'fantasy') game.send(NARRATOR, { type: 'chooseSetting', setting });
  const { readyMade: all } = settingFor(system.id, SHIPPED[setting]).part as { readyMade: object };
  for (const [at, readyMade] of Object.keys(all).slice(0, 4).entries())
    game.send(`s${at + 1}`, { type: 'takeReadyMade', readyMade, name: `Player ${at + 1}` });
  return copyOf(game);
}

function* bestiary(system: System, setting: SettingId): Generator<Named> {
  const party = partyIn(system, setting);
  for (const { title, sheets } of known(system.foes)(settingFor(system.id, SHIPPED[setting]))
    .bestiary) {
    const start = withSheets(system, party, sheets);
    // A group of hazards alone is no fight.
    if (castOf(start.play).some(({ role }) => role === 'foe'))
      yield [`${setting}: ${title}`, new Simulation(system, start, 1)];
  }
}

async function* adventures(system: System): AsyncGenerator<Named> {
  const ready = readdirSync(new URL('adventures', EXAMPLES)).map((name) =>
    read(`adventures/${name}`),
  );
  for (const text of [read('drowned-bell.md'), ...ready]) {
    const party = partyIn(
      system,
      SETTING_IDS.find((id) => text.includes(`\nsetting: ${id}`)) ?? 'fantasy',
    );
    for (const { title, characters } of (await found(text)).scenes) {
      const foes = characters
        .filter(({ side }) => side === 'foe')
        .map((foe) => ({ ...foe, kind: 'character' as const, id: '' }));
      if (foes.length) yield [`scene: ${title}`, simulationOf(system, party, foes)];
    }
  }
}

function practice(system: System): Simulation {
  const { visitor, setUp } = known(system.practice);
  const game = new Game(system, [visitor]);
  setUp((by, command) => (game.send(by, { ...command }), game.play), NARRATOR, 's1');
  return new Simulation(system, copyOf(game), 1);
}

export async function* encountersOf(system: System): AsyncGenerator<Named> {
  yield ['the example', example(system.id)];
  if (system.id === 'contests') {
    yield ['the example, quick', example(system.id, { pressure: QUICK_PRESSURE })];
    for (const kind of Object.keys(CONTESTS).filter((kind) => kind !== 'fight'))
      yield [`the example, ${kind}`, example(system.id, { kind })];
  }
  if (system.practice) yield ['the practice fight', practice(system)];
  for (const setting of SETTING_IDS) yield* bestiary(system, setting);
  yield* adventures(system);
}
