import config from './playwright.config.ts';

// Apart from the other browser tests, since packing rebuilds what they serve.
export default { ...config, testMatch: 'install.ts', fullyParallel: true };
