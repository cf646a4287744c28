// node tracery.js MODULE GRAMMAR COUNT tells stories with Tracery itself. It prints their bytes and
// the CPU seconds that they took, after as many to warm up.
"use strict";
const { readFileSync } = require("node:fs");

const tracery = require(process.argv[2]);
const grammar = tracery.createGrammar(JSON.parse(readFileSync(process.argv[3], "utf8")));
grammar.addModifiers(tracery.baseEngModifiers);

function tell() {
  let bytes = 0;
  for (let left = Number(process.argv[4]); left > 0; --left) {
    grammar.clearState();
    bytes += grammar.flatten("#origin#").length;
  }
  return bytes;
}

tell();
const before = process.cpuUsage();
const bytes = tell();
const { user, system } = process.cpuUsage(before);
console.log(bytes, (user + system) / 1e6);
