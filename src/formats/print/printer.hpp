#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "formats/drawing/layout.hpp"
#include "formats/drawing/painter.hpp"
#include "io/sink.hpp"

// The outputs of `print`.
namespace puzzlemill::print {

/// What a user may choose.
struct Options {
  enum Format : std::uint8_t { kPdf, kPng, kSvg };
  static constexpr std::array<std::string_view, 3> kFormatNames = {"pdf", "png", "svg"};

  Format format = kPdf;
  drawing::ListKind list = drawing::ListKind::kWords;
  bool is_large_print = false;
  bool is_solved = false;
  std::string font = std::string(drawing::kUsualFont);
  // For a PDF.
  drawing::Size paper = {612, 792};
  std::size_t keys_a_page = 4;
  bool has_name_line = true;
  // For pictures.
  std::optional<int> width = {};
  std::optional<std::string> folder = {};  ///< Without one, the output is the only picture.
};

/// One job, drawn.
struct Printed {
  [[nodiscard]] std::size_t bytes() const {
    std::size_t sum = picture.size() + result.size();
    for (const drawing::Layout* layout : {&puzzle, &key}) {
      for (const drawing::Drawing& page : layout->pages) sum += page.bytes();
    }
    return sum;
  }

  bool has_failed = false;
  drawing::Layout puzzle = {};  ///< These two are for a PDF.
  drawing::Layout key = {};
  std::string picture = {};  ///< And these for a picture.
  std::string result = {};
};

class Printer {
 public:
  virtual ~Printer() = default;

  /// Any thread may call it, with a painter of its own.
  virtual Problem draw(const drawing::Subject& subject, drawing::Painter& painter,
                       Printed& printed) const = 0;
  /// Takes every job, in order.
  virtual void add(const Printed& printed) = 0;
  /// Returns what the user should know of the output, or nothing.
  virtual std::string finish() = 0;
};

// The options and the sink must outlive these.
std::unique_ptr<Printer> open_book(const Options& options, io::Sink& sink);
/// With a folder, the sink takes the lines of its kMetadataFile.
std::unique_ptr<Printer> open_pictures(const Options& options, io::Sink& sink);

inline constexpr std::string_view kMetadataFile = "metadata.jsonl";

/// Makes the folder. It throws if that has pictures which `print` did not write and would replace.
void prepare_folder(const std::string& folder);

}  // namespace puzzlemill::print
