/** Written by art/plugin.ts. */
declare const PLACES_FOLDER: string;

declare module 'virtual:places' {
  /** The stops of a gradient in each place's colours. */
  export const tints: Record<string, string>;
}
