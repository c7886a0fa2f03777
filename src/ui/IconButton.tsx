export { IconButton } from './Icon.tsx';
