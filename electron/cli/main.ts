#!/usr/bin/env node
import { runCommandLine } from './runCommandLine';
import { runProgram } from './runProgram';

void runProgram((signal) => runCommandLine(process.argv.slice(2), signal));
