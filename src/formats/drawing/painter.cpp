#include "formats/drawing/painter.hpp"

#include <dlfcn.h>

#include <filesystem>
#include <stdexcept>

#include "base/usage_error.hpp"
#include "text/printable.hpp"

namespace puzzlemill::drawing {
namespace {

/// It lies beside the program where that was built, and under lib/ once both are installed.
MakePainter* load_painter() {
  constexpr std::string_view kFile = "puzzlemill-painter.so";
  const std::filesystem::path folder = std::filesystem::canonical("/proc/self/exe").parent_path();
  const std::filesystem::path file =
      exists(folder / kFile) ? folder / kFile : folder.parent_path() / "lib/puzzlemill" / kFile;
  void* const library = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
  void* const function = library != nullptr ? dlsym(library, kMakePainterName) : nullptr;
  if (function == nullptr)
    throw std::runtime_error(fmt::format("cannot load the drawing libraries: {}", dlerror()));
  return reinterpret_cast<MakePainter*>(function);
}

}  // namespace

std::unique_ptr<Painter> make_painter(const std::string& family) {
  static MakePainter* const kMake = load_painter();
  std::unique_ptr<Painter> painter(kMake(family.c_str(), family != kUsualFont));
  if (!painter) {
    throw UsageError("no font {} is installed; `fc-list : family` lists those that are",
                     text::quoted(family));
  }
  return painter;
}

}  // namespace puzzlemill::drawing
