export { useLive } from './mount.ts';
