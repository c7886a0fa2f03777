// Given to libraries that take Node's `Buffer` for a global.
export { Buffer } from 'node:buffer';
