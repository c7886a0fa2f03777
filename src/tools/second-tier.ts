// `npm run second-tier`: writes the second tier of known organisations and its licence notice. Needs the npm registry.
import fs from 'node:fs';
import { secondTierFiles } from './data/businesses.ts';

for (const [file, text] of secondTierFiles()) {
  fs.writeFileSync(file, text);
  console.log(`${file}  ${Math.ceil(Buffer.byteLength(text) / 1000)} KB`);
}
