// This file stays beside the entry point, so that its URLs hold in src/ and in dist/. Bundlers need them written out.
import type { Language } from '@ug/org-names';
import type { ModelFiles } from './model/model';

/** The files of the shipped model that translates organisation names into `to`. */
export function organizationModel(to: Language): ModelFiles {
  if (to === 'ug') {
    return {
      manifest: new URL('../models/organization-zh-ug/model.json', import.meta.url),
      weights: new URL('../models/organization-zh-ug/weights.safetensors', import.meta.url),
    };
  }
  return {
    manifest: new URL('../models/organization-ug-zh/model.json', import.meta.url),
    weights: new URL('../models/organization-ug-zh/weights.safetensors', import.meta.url),
  };
}
