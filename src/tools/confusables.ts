// Writes the part of Unicode's confusables table that the checks use. Run from the project's root.
import fs from 'node:fs';
import { CONFUSABLES_FILE, reducedConfusables } from './data/confusables.ts';

fs.writeFileSync(CONFUSABLES_FILE, reducedConfusables());
console.log(CONFUSABLES_FILE);
