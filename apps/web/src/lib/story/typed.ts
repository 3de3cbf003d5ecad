export type Typed =
  | { kind: 'speech'; text: string }
  | { kind: 'roll'; notation: string }
  | { kind: 'unknown'; problem: string };

/** What was typed in the message box. A mistyped command is never sent as speech, where it could give a secret away. */
export function readTyped(typed: string): Typed {
  const roll = /^\s*\/(?:roll|r)(?=[\s\d({]|d[\d%f]|$)(.*)$/is.exec(typed);
  if (roll) return { kind: 'roll', notation: roll[1] ?? '' };
  const command = /^\s*(\/\p{L}+)/u.exec(typed)?.[1];
  if (command)
    return {
      kind: 'unknown',
      problem: `There is no ${command}. Roll with /roll 2d6+1. To whisper or roll in secret, choose who sees it.`,
    };
  return { kind: 'speech', text: typed };
}
