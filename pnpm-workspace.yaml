packages:
  - packages/*
  - apps/*
  - recipes
  - bench

# tfjs-node's install script downloads libtensorflow; `npm run native` does that on request. The rest need no script.
allowBuilds:
  "@tensorflow/tfjs-node": false
  core-js: false
  esbuild: false
  msgpackr-extract: false
  webgpu: false

# Undoes the silence that .npmrc asks of npm.
loglevel: info
