process.getBuiltinModule('node:os').availableParallelism = () => 1;
