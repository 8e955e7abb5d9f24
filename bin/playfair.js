#!/usr/bin/env node
import module from "node:module";

// From Node 22 on, a restart need not compile the server again.
module.enableCompileCache?.();

// React picks its build from NODE_ENV when it is first imported.
process.env.NODE_ENV = "production";
const { main } = module.createRequire(import.meta.url)("../build/server/cli.js");
await main(process.argv.slice(2), new URL("..", import.meta.url));
