import manifest from '../package.json' with { type: 'json' };
import { importProblems } from './import-rules.ts';
import { productSources, report } from './source-files.ts';

report(importProblems(productSources(), Object.keys(manifest.dependencies)));
