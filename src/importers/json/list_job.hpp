#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "formats/json/field_settings.hpp"
#include "formats/json/value.hpp"
#include "jobs/job.hpp"
#include "wordsearch/generate/recipe.hpp"

namespace puzzlemill::importers {

/// One of the lists that `make` takes, with its options.
struct ListJob {
  jobs::Id id;
  std::uint64_t seed = 0;
  wordsearch::generator::Recipe recipe = {.is_a_list = true, .avoids_rude_words = true};
};

/// `list` has the defaults, and its id lasts as long as the value, which is an object or an array
/// of words. After a problem it still has any id and title.
Problem read_list_job(json::Value root, const json::FieldSettings& settings, ListJob& list);

/// Without their other spellings.
std::vector<std::string_view> list_field_names();

}  // namespace puzzlemill::importers
