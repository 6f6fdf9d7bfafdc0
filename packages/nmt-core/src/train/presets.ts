import type { TrainingConfig } from './config';

/** The sizes of each architecture unless a preset or the config says otherwise. */
export const DEFAULT_SIZES = {
  transformer: { width: 256, heads: 4, feedForward: 768, encoderLayers: 3, decoderLayers: 2 },
  gnmt: { width: 256, encoderLayers: 2, decoderLayers: 2 },
  luong: { width: 256, encoderLayers: 1, decoderLayers: 1 },
} as const;

export const PRESET_NAMES = ['small', 'tiny', 'wumaier-transformer', 'wumaier-gnmt', 'zhang-luong'] as const;

export const PRESETS: Record<(typeof PRESET_NAMES)[number], TrainingConfig> = {
  small: {},
  tiny: {
    architecture: { width: 64, feedForward: 192, encoderLayers: 2, decoderLayers: 1 },
    learningRate: 0.008,
  },
  // Wumaier et al. (2020)
  'wumaier-transformer': {
    architecture: { width: 512, heads: 16, feedForward: 4096, encoderLayers: 6, decoderLayers: 6 },
    source: { merges: 16_000 },
    target: { merges: 16_000 },
    learningRate: 0.001,
    dropout: 0.3,
    average: 1,
  },
  'wumaier-gnmt': {
    architecture: { type: 'gnmt', width: 512, encoderLayers: 4, decoderLayers: 4 },
    source: { merges: 16_000 },
    target: { merges: 16_000 },
    learningRate: 0.002,
    dropout: 0.2,
    decoding: { beamSize: 3 },
  },
  // Zhang and Matsumoto (2019)
  'zhang-luong': {
    architecture: { type: 'luong', width: 512, encoderLayers: 1, decoderLayers: 1 },
    source: { units: ['codec'], minCount: 20 },
    target: { units: ['codec'], minCount: 20 },
    maxLength: 500,
    learningRate: 0.002,
    dropout: 0.5,
  },
};
