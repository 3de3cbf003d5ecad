// The adventures that come with the game. They are fetched as text, and imported as anyone's notes are.
const texts = import.meta.glob<string>('../../../../../../examples/adventures/*.md', {
  query: '?raw',
  import: 'default',
});

export async function readyAdventures() {
  return Promise.all(
    Object.entries(texts).map(async ([path, load]) => {
      const text = await load();
      const field = (key: string) => new RegExp(`^${key}: (.*)`, 'm').exec(text)?.[1] ?? '';
      return {
        file: new File([text], path.replace(/.*\//, '')),
        title: field('title'),
        setting: field('setting'),
        pitch: field('pitch'),
        place: /\[!place\] (.*)/.exec(text)?.[1],
      };
    }),
  );
}
