// Which of the files in a folder or a zip can be part of an adventure.

export const isPictureName = (name: string) => /\.(jpe?g|png|webp|gif|avif)$/i.test(name);

export const isYamlName = (name: string) => /\.ya?ml$/i.test(name);

/** Editors and systems keep files of their own in hidden folders, and Excalidraw its drawings as Markdown. */
export const isOfAdventure = (path: string) =>
  (/\.(md|markdown)$/i.test(path) || isPictureName(path) || isYamlName(path)) &&
  !/(^|\/)(\.|__MACOSX\/|node_modules\/)|\.excalidraw\.md$/.test(path);
