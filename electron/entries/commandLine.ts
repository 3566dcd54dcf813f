#!/usr/bin/env node
import { runCommandLine } from '../cli/runCommandLine';
import { runProgram } from '../cli/runProgram';

void runProgram((signal) => runCommandLine(process.argv.slice(2), signal));
