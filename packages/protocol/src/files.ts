import { refuse } from '@riposte/engine';

export interface FileKind {
  format: `riposte-${string}`;
  version: number;
}

export const CHARACTER_FILE = { format: 'riposte-characters', version: 1 } as const;

export const notUtf8 = () =>
  refuse(
    'This file is not UTF-8 text. If an editor saved it, save it again as UTF-8.',
    'malformed',
  );

export const notJson = (cause: string) =>
  refuse(
    `This file is damaged or cut short: it is not whole JSON (${cause.slice(0, 100)}).`,
    'malformed',
  );

function parsed(bytes: Uint8Array): unknown {
  let text: string;
  try {
    // This also drops the byte order mark that Windows editors add.
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return notUtf8();
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    // Whoever edited the file by hand needs a line, and the parser may quote several.
    return notJson(
      (error as Error).message
        .replace(
          /at position (\d+).*/,
          (_, at) => `on line ${text.slice(0, at).split('\n').length}`,
        )
        .replace(/\s+/g, ' '),
    );
  }
}

export function checkKind(file: Record<string, unknown>, { format, version }: FileKind): void {
  if (file.format !== format)
    refuse(`This is not a Riposte ${format.replace('riposte-', '')} file.`, 'malformed');
  if (typeof file.version !== 'number')
    refuse('The "version" of this file must be a number, without quotes.', 'malformed');
  if (file.version > version)
    refuse(
      'This file comes from a newer version of Riposte. Update this server to open it.',
      'malformed',
    );
}

/** Opens one of our small files as far as its kind and version, or refuses it with the cause. */
export function readFile(bytes: Uint8Array, kind: FileKind): Record<string, unknown> {
  const file = Object(parsed(bytes)) as Record<string, unknown>;
  checkKind(file, kind);
  return file;
}
