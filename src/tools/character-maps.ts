// `npm run character-maps`: writes the character maps for PDFs and their licence notice. Needs the npm registry.
import fs from 'node:fs';
import { characterMapFiles } from './data/character-maps.ts';

for (const [file, text] of characterMapFiles()) {
  fs.writeFileSync(file, text);
  console.log(`${file}  ${Math.ceil(Buffer.byteLength(text) / 1000)} KB`);
}
