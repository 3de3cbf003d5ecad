export { allUpgrades, FORMAT, upgradeCommit } from './chain.ts';
