import { capitalised } from '@riposte/engine';
import { changed } from './changed.ts';

const inWords = (field: string) => capitalised(field.replace(/[A-Z]/g, ' $&').toLowerCase());

/** A form over something that others can change too. It sends only what was touched, with what the writer saw there. */
export class Editing<Of extends object> {
  fields: Of;
  private opened: Of;

  constructor(private readonly current: () => Of) {
    this.opened = current();
    this.fields = $state(structuredClone(this.opened));
  }

  /** Resolves to the problem, if any. After a clash it says what is there now, and saving again replaces that. */
  async save(
    send: (edits: Partial<Of>, seen: Partial<Of>) => Promise<string | undefined>,
  ): Promise<string | undefined> {
    const edits = changed(this.opened, this.fields);
    const problem = await send(edits, changed(this.fields, this.opened));
    if (!problem) return undefined;
    const clashes = Object.entries(changed(this.opened, this.current())).filter(
      ([field]) => field in edits,
    );
    if (!clashes.length) return problem;

    this.opened = { ...this.opened, ...Object.fromEntries(clashes) };
    const told = clashes.map(([field, value]) =>
      typeof value === 'object' ? '' : ` ${inWords(field)} is now "${value}".`,
    );
    return `${problem}${told.join('')} Save again to replace it.`;
  }
}
