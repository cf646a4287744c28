#include <algorithm>
#include <cmath>
#include <filesystem>
#include <utility>

#include "base/usage_error.hpp"
#include "formats/drawing/svg.hpp"
#include "formats/print/printer.hpp"
#include "io/error.hpp"
#include "io/file_sink.hpp"
#include "io/source.hpp"

namespace puzzlemill::print {
namespace {

constexpr std::string_view kNameMember = R"({"file_name":")";

/// Those with a name that `print` could have given them.
std::vector<std::filesystem::path> numbered_pictures_in(const std::string& folder) {
  std::vector<std::filesystem::path> paths;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const std::string stem = entry.path().stem().string();
    const std::string ending = entry.path().extension().string();
    if (stem.size() >= 6 && parse_whole_number(stem) && (ending == ".png" || ending == ".svg"))
      paths.push_back(entry.path());
  }
  return paths;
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
          "all; "
          "give a smaller --width",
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
    if (options_.folder) {
      remove_old_pictures();
    } else if (jobs_ == 1 && !only_picture_.empty()) {
      sink_.write(only_picture_);
      sink_.end_document();
    }
    return jobs_ == 0 ? "there was nothing to print" : "";
  }

 private:
  /// The metadata no longer names them, and a dataset's loader would refuse them for that.
  void remove_old_pictures() {
    if (std::exchange(has_begun_, true)) return;
    for (const auto& path : numbered_pictures_in(*options_.folder)) std::filesystem::remove(path);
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
  const std::string metadata = std::filesystem::path(folder) / kMetadataFile;
  std::string start;
  if (io::stored_size(metadata)) io::read_up_to(*io::open_file(metadata), 1, start);
  const std::size_t name_end = start.find('"', kNameMember.size());
  const bool is_ours = start.starts_with(kNameMember) && name_end != kNowhere &&
                       std::string_view(start).substr(name_end).starts_with(R"(","id":)");
  if (is_ours || (start.empty() && numbered_pictures_in(folder).empty())) return;
  throw io::Error(
      folder,
      "it has numbered pictures or a metadata.jsonl that print did not write, and would "
      "replace; give -o another folder");
}

}  // namespace puzzlemill::print
