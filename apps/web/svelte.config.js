import adapter from '@sveltejs/adapter-static';

export default {
  compilerOptions: { runes: true },
  kit: {
    adapter: adapter({ precompress: true }),
    // One copy of each page serves every campaign and invite. Its links are relative, so no base path is built in.
    prerender: { entries: ['/', '/t/_', '/j/_', '/d/_', '/s/_', '/odds/_', '/help/_'] },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['self'],
        'script-src': ['self'],
        'style-src': ['self', 'unsafe-inline'],
        'base-uri': ['none'],
        'form-action': ['self'],
        'object-src': ['none'],
      },
    },
  },
};
