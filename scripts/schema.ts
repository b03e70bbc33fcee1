import { writeFileSync } from 'node:fs';
import { packJsonSchema } from '../src/formats/pack/schema.js';

writeFileSync('docs/pack.schema.json', `${JSON.stringify(packJsonSchema(), null, 2)}\n`);
