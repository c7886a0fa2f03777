export { AddressView } from './Words.tsx';
