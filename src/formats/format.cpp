#include "formats/format.hpp"

#include <array>

namespace puzzlemill::formats {

// Each is defined in the file of its name.
Format ndjson_format();
Format text_format();
Format jobs_format();
Format svg_format();
Format html_format();

std::span<const Format> all_formats() {
  static const std::array kFormats = {ndjson_format(), text_format(), jobs_format(), svg_format(),
                                      html_format()};
  return kFormats;
}

}  // namespace puzzlemill::formats
