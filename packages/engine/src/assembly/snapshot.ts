// The server's state as text. Each undo step shares most of its history with the next, and JSON would repeat it all.
import { copyWith, type SharedPlay, type State } from '#kernel';

const LISTS = ['ledger', 'removed'] as const;

function withHistory(state: State, convert: (item: never) => unknown): State {
  const converted = (play: SharedPlay) =>
    copyWith(
      play,
      Object.fromEntries(LISTS.map((list) => [list, play[list].map(convert as () => never)])),
    );
  const rewinds = state.rewinds.map((rewind) => ({ ...rewind, play: converted(rewind.play) }));
  return { ...state, play: converted(state.play), rewinds };
}

export function stateToJson(state: State): string {
  const indexes = new Map<object, number>();
  const indexed = withHistory(
    state,
    (item) => indexes.get(item) ?? indexes.set(item, indexes.size).size - 1,
  );
  return JSON.stringify([indexed, [...indexes.keys()]]);
}

export function stateFromJson(json: string): State {
  const [indexed, items] = JSON.parse(json) as [State, object[]];
  return withHistory(indexed, (index) => items[index]);
}
