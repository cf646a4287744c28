#pragma once

#include "base/buffer.hpp"
#include "base/problem.hpp"
#include "json/value.hpp"
#include "wordsearch/request.hpp"
#include "wordsearch/solver.hpp"

namespace puzzlemill::wordsearch {

/// Whether a field holds a grid, by any of its names.
constexpr bool names_a_grid(std::string_view name) {
  return name == "grid" || name == "puzzle" || name == "board";
}

Problem read_request(const json::Members& job, const Options& defaults, Request& request);

/// Appends `"grid":` and the rows, as strings where that keeps their cells apart.
void write_grid_field(const std::vector<std::vector<std::string>>& rows, Buffer& out);

/// A whole job. `words` may be null.
std::string job_of(const std::vector<std::vector<std::string>>& rows,
                   const std::vector<std::string>* words);

/// Appends one item of `answers`.
void write_answer(std::string_view word, Square start, Square end, Buffer& out);

/// Appends the fields of a job in their plainest form, each after a comma.
void write_job(const Request& request, const Grid& written, Buffer& out);

/// Appends the fields of a result, each after a comma.
void write_result(const Request& request, const Solver& solved, Buffer& out);

}  // namespace puzzlemill::wordsearch
