// Loaded into every server alike. On a signal it collects garbage and writes down what is left.
process.on('SIGUSR2', () => {
  globalThis.gc();
  globalThis.gc();
  setTimeout(
    () =>
      process
        .getBuiltinModule('node:fs')
        .writeFileSync(process.env.MEMORY_FILE, JSON.stringify(process.memoryUsage())),
    500,
  );
});
