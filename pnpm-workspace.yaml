packages:
  - packages/*
  - activities/*
  - apps/*

catalog:
  valibot: ^1.1.0

onlyBuiltDependencies:
  - esbuild

# `typescript-native` is TypeScript 7, which builds several times as fast. The linter and svelte-check need 6.
overrides:
  svelte-check>typescript: 6.0.3
  valibot>typescript: 6.0.3
