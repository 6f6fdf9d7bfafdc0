packages:
  - packages/*
  - apps/*
  - recipes
  - bench

# tfjs-node's install script downloads libtensorflow; `npm run native` does that on request.
ignoredBuiltDependencies:
  - "@tensorflow/tfjs-node"
  - core-js
  - esbuild

# Undoes the silence that .npmrc asks of npm.
loglevel: info
