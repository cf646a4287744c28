#pragma once

#include <string>
#include <string_view>

#include "io/decode.hpp"
#include "jobs/tally.hpp"

namespace puzzlemill::cli {

/// Prints a message on standard error, after the program's name.
void say(std::string_view message);

/// Prints a command's whole output.
void print(std::string_view text);

void note_assumed_encoding(const std::string& path, const io::TextFile& file);

/// Reads a text file, and says so if its encoding had to be assumed.
std::string read_text(const std::string& path);

/// Lists the first failures, if there were any, and returns the exit status.
int report_failures(const jobs::Tally& tally);

void report_statistics(const jobs::Tally& tally, double seconds);

}  // namespace puzzlemill::cli
