// Where a simulation starts from: a file, or what the narrator sees at a table.
import { decide, initialState, WorkingTable } from '#kernel';
import type { Command, Dice, Shapes, State, System, View } from '#kernel';
import { SeededRandom } from '../dice/seeded-random.ts';

/** The state after a command from the narrator, or from the server while there is none. Throws the refusal. */
export function narrate<S extends Shapes>(
  system: System<S>,
  state: State<S>,
  command: Command,
  dice: Dice = new SeededRandom(0),
): State<S> {
  const actor = state.campaign.narrator || null;
  const decision = decide(system, state, command, { actor, now: 0, dice });
  if (!decision.ok) throw decision.refusal;
  return decision.state;
}

export const withSheets = <S extends Shapes>(system: System<S>, state: State<S>, sheets: unknown) =>
  narrate(system, state, { type: 'bringInSheets', sheets } as Command);

export function stateFromSheets<S extends Shapes>(system: System<S>, sheets: unknown): State<S> {
  const found = { type: 'foundCampaign', name: 'Forecast', narrator: 's0' };
  return withSheets(system, narrate(system, initialState(system), found), sheets);
}

/**
 * A private copy of a table in which the narrator plays everyone. It knows what the narrator knows,
 * so sealed bids are made afresh and cannot sway a forecast (G4).
 */
export function stateFromView<S extends Shapes>(system: System<S>, view: View<S>): State<S> {
  const { narrator } = view.secrets;
  const state: State<S> = {
    ...view,
    campaign: {
      ...view.campaign,
      players: {},
      realDice: false,
      paused: false,
      post: null,
      away: [],
    },
    setup: { ...view.setup, ...system.fights?.setup },
    secrets: narrator ? { server: narrator } : {},
    undoable: [],
    rewinds: [],
  };
  const table = new WorkingTable(system, state, { actor: null, now: 0, dice: new SeededRandom(0) });
  system.secretsLost?.(table);
  return table.state;
}
