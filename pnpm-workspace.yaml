packages:
  - apps/*
  - packages/*
  - bench
  - e2e
  - examples/bot
  - tools

catalog:
  '@types/node': ^20.19.0
  socket.io-client: ^4.8.4
  svelte: ~5.63.1
  tsx: ^4.23.18
  typescript: ~6.0.3
  vitest: ~4.1.12
  zod: ^4.6.7

ignoredBuiltDependencies:
  - esbuild
