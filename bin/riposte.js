#!/usr/bin/env node
import '../apps/server/dist/cli.js';
