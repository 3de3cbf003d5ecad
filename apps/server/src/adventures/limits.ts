const MB = 2 ** 20;

/** What reading an adventure may cost. The size of the upload is among the wire's limits. */
export const ADVENTURE_LIMITS = {
  /** In a zip or a folder, of any kind. */
  entries: 20_000,
  markdownFiles: 2000,
  markdownFileBytes: MB,
  markdownBytes: 16 * MB,
  /** Past the size of all the Markdown, a zip may unpack to this many times its own size. */
  swelling: 20,
  /** Of quotations, lists and emphasis. */
  markdownNesting: 32,
  /** Stars, underscores and brackets, which take the parser the square of their number. */
  marksPerLine: 4000,
  yamlBlockLetters: 70_000,
  yamlAliases: 20,
  /** The first of a file's mistakes that are named. */
  problemsNamed: 200,
  /** The parser takes hundreds of bytes for each one of a file that is dense with markup. */
  readerHeapBytes: 512 * MB,
  /** For one file, and more for each of its megabytes. */
  parsingMs: 4000,
  parsingMsPerMegabyte: 20_000,
  /** For a setting's YAML, with the start of its process. */
  settingMs: 10_000,
  /** For all its files. */
  readingMs: 120_000,
} as const;
