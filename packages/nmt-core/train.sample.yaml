# A config for `ugnlp train --config`. Every key is optional, and the values here are the defaults.
# The default of a key that is commented out depends on the corpus.

# Sets other keys, unless this file does: small, tiny, wumaier-transformer, wumaier-gnmt or zhang-luong.
preset: small

architecture:
  type: transformer # or the attention LSTMs gnmt (2+2 layers) and luong (1+1)
  width: 256 # a multiple of 8, and of 4 × heads
  heads: 4 # transformer only
  feedForward: 768 # transformer only
  encoderLayers: 3
  decoderLayers: 2

source:
  # Segmenters, coarsest first, out of word, bpe, syllable, tagged, character and codec. A piece that is
  # not a token is split by the next one, and after the last into UTF-8 bytes.
  units: [bpe]
  minCount: 2 # a rarer piece is split further; for codec, a rarer character is encoded
  # merges: 4000 # for bpe; by default it merges while a piece occurs 30 times, up to 8,000
  # words: [] # for word: the only words that may be tokens
  bpeDropout: 0.05 # the chance that a merge is skipped in training
  wordDropout: 0 # the chance that an input token is hidden in training

target: # takes the same keys
  units: [bpe]
  minCount: 2
  bpeDropout: 0
  wordDropout: 0.05

copy: true # carries placeholders, numbers, foreign Latin words and unseen characters over
lexicalStart: true # a new Transformer starts from the corpus' word alignments, and not only from random weights
maxLength: 256 # a pair with more tokens on a side is left out; at most 1,024

# Training ends at the first of these. Without either: 4,400 updates or 60 epochs.
# updates: 4400
# epochs: 60
# batchTokens: 4000 # source and target, with padding; by default fewer under 128,000 tokens of corpus
# learningRate: 0.003 # the peak; 0.001 when fine-tuning
# warmup: 300 # updates over which the rate rises; by default at most a tenth of them
cooldown: 0.6 # the last share of the updates, over which it falls to 0
weightDecay: 0.15
labelSmoothing: 0.1
dropout: 0.05

# metric: bleu # or chrf or exact; by default chrf when references average under 6 tokens
# validateEvery: 275 # updates; by default a sixteenth of them, and at least 50
patience: 6 # stops after this many validations without a better score
average: 3 # each validation also tries the mean weights of this many validations

decoding: # stored in the model as its defaults
  beamSize: 5
  # lengthPenalty: 1 # higher is longer; by default tuned on the development pairs
  coveragePenalty: 0
  # lengthRatio: 3 # the cap on target tokens per source token; by default twice the corpus' ratio, at least 3

precision: int8 # of the saved weights, or float32
bfloat16: true # multiplies in bfloat16 while training, where the native back end and the CPU can
seed: 1
