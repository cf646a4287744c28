#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <set>
#include <utility>

#include "base/usage_error.hpp"
#include "formats/drawing/svg.hpp"
#include "formats/print/printer.hpp"
#include "io/error.hpp"
#include "io/file_sink.hpp"
#include "text/printable.hpp"

namespace puzzlemill::print {
namespace {

constexpr std::string_view kNameMember = R"({"file_name":")";

/// The number in a name that `print` could have given to a picture.
std::optional<std::uint64_t> number_of_picture(std::string_view name) {
  constexpr std::size_t kShortest = std::string_view("000001.png").size();
  if (name.size() < kShortest || !(name.ends_with(".png") || name.ends_with(".svg")))
    return std::nullopt;
  return parse_whole_number(name.substr(0, name.size() - 4));
}

/// The picture that a line of metadata names, if `print` wrote the line.
std::optional<std::string_view> picture_in(std::string_view line) {
  if (!line.starts_with(kNameMember)) return std::nullopt;
  line.remove_prefix(kNameMember.size());
  const std::string_view name = line.substr(0, line.find('"'));
  const bool has_a_result =
      line.substr(name.size()).starts_with(R"(","id":)") && line.ends_with(R"(,"error":""})");
  return has_a_result && number_of_picture(name) ? std::optional(name) : std::nullopt;
}

/// Those of an earlier run. It throws if another program's files could be replaced.
std::set<std::string> earlier_pictures_in(const std::filesystem::path& folder) {
  const auto refuse = [&](std::string_view name) {
    throw io::Error(folder.string(),
                    fmt::format("print did not write its {}, and could replace it; give -o "
                                "another folder",
                                text::quoted(name)));
  };
  std::set<std::string> names;
  std::ifstream metadata(folder / kMetadataFile);
  for (std::string line; std::getline(metadata, line);) {
    const auto name = picture_in(line);
    name ? void(names.emplace(*name)) : refuse(kMetadataFile);
  }
  // A run that was stopped may have left the next picture without its line.
  bool may_lack_a_line = !names.empty();
  const std::string last = names.empty() ? "" : *names.rbegin();
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const std::string name = entry.path().filename();
    if (number_of_picture(name).value_or(UINT64_MAX) >= 1'000'000 || names.contains(name)) continue;
    if (name < last || !std::exchange(may_lack_a_line, false)) refuse(name);
    names.insert(name);
  }
  return names;
}

/// A picture for each job: in a folder, or else the one job's as the whole output.
class Pictures final : public Printer {
 public:
  Pictures(const Options& options, io::Sink& sink) : options_(options), sink_(sink) {
    style_.list = options.list;
    style_.shows_answers = options.is_solved;
    if (options.is_large_print) {
      style_.title_size = 24;
      style_.list_size = 21;
      style_.letter_share = 0.76F;
    }
    if (!options.folder) sink.begin_document();
  }

  Problem draw(const drawing::Subject& subject, drawing::Painter& painter,
               Printed& printed) const override {
    const drawing::Drawing picture = std::move(lay_out(subject, style_, painter).pages[0]);
    const double scale = options_.width ? *options_.width / double{picture.size.width} : 1;
    if (options_.format == Options::kSvg) {
      Buffer svg(
          drawing::svg_opening(picture.size.width, picture.size.height, scale, options_.font));
      drawing::append_svg(picture, true, svg);
      printed.picture = std::string(svg.view()) + "</svg>\n";
      return {};
    }
    constexpr double kLongestSide = 32'767;
    constexpr double kMostPixels = 100'000'000;
    const double width = std::round(picture.size.width * scale);
    const double height = std::max(1.0, std::round(picture.size.height * scale));
    if (std::max(width, height) > kLongestSide || width * height > kMostPixels) {
      return too_large(
          "the picture would be {} by {} pixels, and a PNG may have {} on a side and {:.0f} in "
          "all; give a smaller --width",
          width, height, kLongestSide, kMostPixels);
    }
    printed.picture = painter.png_of(picture, static_cast<int>(width), static_cast<int>(height));
    return {};
  }

  void add(const Printed& printed) override {
    ++jobs_;
    if (options_.folder) return printed.has_failed ? void() : add_file(printed);
    if (jobs_ > 1) {
      throw UsageError(
          "there is more than one job, and so more than one picture; give -o a folder, with "
          "--format {}",
          Options::kFormatNames[options_.format]);
    }
    only_picture_ = printed.picture;
  }

  std::string finish() override {
    // A document that is never ended leaves the old metadata as it is.
    if (options_.folder && !has_begun_) sink_.begin_document();
    if (!only_picture_.empty()) {
      sink_.write(only_picture_);
      sink_.end_document();
    }
    return "";
  }

 private:
  /// The metadata no longer names them, and a dataset's loader would refuse them for that.
  void remove_old_pictures() {
    if (std::exchange(has_begun_, true)) return;
    const std::filesystem::path folder = *options_.folder;
    for (const std::string& name : earlier_pictures_in(folder))
      std::filesystem::remove(folder / name);
  }

  /// The picture comes first, so that even after a stop each line has its file.
  void add_file(const Printed& printed) {
    remove_old_pictures();
    const std::string name = fmt::format("{:06}.{}", jobs_, Options::kFormatNames[options_.format]);
    io::write_file(std::filesystem::path(*options_.folder) / name, printed.picture);
    sink_.write(
        fmt::format("{}{}\",{}", kNameMember, name, std::string_view(printed.result).substr(1)));
  }

  const Options& options_;
  drawing::Style style_;
  io::Sink& sink_;
  std::uint64_t jobs_ = 0;
  bool has_begun_ = false;
  std::string only_picture_;
};

}  // namespace

std::unique_ptr<Printer> open_pictures(const Options& options, io::Sink& sink) {
  return std::make_unique<Pictures>(options, sink);
}

void prepare_folder(const std::string& folder) {
  std::error_code failure;
  std::filesystem::create_directories(folder, failure);
  if (failure) throw io::Error::from_errno(folder, "make the folder", failure.value());
  earlier_pictures_in(folder);
}

}  // namespace puzzlemill::print
