import { capitalised } from '@riposte/engine';

export interface Option<Value> {
  value: Value;
  label: string;
  hint?: string;
}

export const wordOptions = <Word extends string>(words: readonly Word[]): Option<Word>[] =>
  words.map((value) => ({ value, label: capitalised(value) }));

export const namedOptions = (things: readonly { id: string; name: string }[]): Option<string>[] =>
  things.map(({ id, name }) => ({ value: id, label: name }));
