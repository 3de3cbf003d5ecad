import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { places } from './art/plugin.ts';
import { downloads } from './downloads.ts';
import { emblems } from './emblems.ts';
import { manual } from './manual.ts';

// The server compares Origin with Host, so the proxy must leave Host alone.
const server = {
  target: `http://127.0.0.1:${process.env.PORT ?? 3000}`,
  changeOrigin: false,
  ws: true,
};

export default defineConfig({
  plugins: [sveltekit(), manual(), places(), emblems(), downloads()],
  build: {
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    // Vite's default moves on with each of its versions. app.html turns older browsers away.
    target: ['chrome111', 'firefox121', 'safari16.4', 'ios16.4'],
  },
  server: { host: process.env.HOST ?? true, proxy: { '/api': server, '/socket': server } },
});
